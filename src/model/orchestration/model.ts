import type { Protocol } from "../../protocol/protocol";
import type { Project } from "../project";
import { type ProtocolModel, RUNS_FOLDER, type RunRef } from "../run";
import { catalogOf } from "./catalog";
import { announcePast } from "./past";
import { OrchestrationRun } from "./run";
import { SharedFiles } from "./shared-files";

function refTo(project: Project, protocol: Protocol, id: string): RunRef {
  const files = Object.values(catalogOf(project, protocol).membersOf(id)).flat();
  return { id, protocol, paths: [...files, `${RUNS_FOLDER}/${id}`] };
}

const model: ProtocolModel = {
  name: "orchestration",
  beginsWithJournal: true,
  discover: (project, protocol) =>
    [...catalogOf(project, protocol).runs.keys()].map((id) => refTo(project, protocol, id)),
  load(project, refs) {
    const runs = refs.map((ref) => new OrchestrationRun(project, ref));
    announcePast(project, runs);
    return runs;
  },
  shared: {
    paths: [".claude/agents", "docs/adr", "docs/prd", "docs/ui-spec", "docs/plans/tasks"],
    load: (project, protocol) => new SharedFiles(project, protocol),
  },
  start: (project, protocol, id) =>
    new OrchestrationRun(project, refTo(project, protocol, id)).scaffolds("design"),
};

export default model;
