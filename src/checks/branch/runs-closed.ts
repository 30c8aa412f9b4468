import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "branch/runs-closed",
  summary: "No run that a branch touches is left halfway.",
  severity: "error",
  appliesTo: [MergeRequest],
  check(request, report) {
    const changesCode = [...request.branch.changes.keys()].some((path) => request.isCode(path));
    for (const run of request.runs) {
      const isMain = run instanceof RecursiveRun;
      // The other workflows may merge their documents as they are written.
      if (!run.isUnderWay || !(isMain || changesCode)) continue;
      const next = run.nextStep();
      const phase = isMain ? (run.activePhase ?? run.phases.at(-1)) : undefined;
      report(
        phase?.statusAt ?? run.artifacts.at(-1)?.at ?? startOf(run.folder),
        `The run ${quote(run.id)} is not closed, so this branch cannot be merged yet.`,
        { help: next && `${next.description}${next.command ? ` (\`${next.command}\`)` : ""}` },
      );
    }
  },
});
