import { blobsOf, commitMessages } from "../../snapshot/commit-contents";
import { unlessGitFails } from "../../snapshot/errors";
import type { Project } from "../project";
import { type ProtocolModel, Refusal } from "../run";
import { windowOf } from "./execution";
import { changeRef, discover } from "./locations";
import { scaffoldOf } from "./progress";
import { SddRun } from "./run";

/** Tells the repository what the rules will ask, so that a few calls of git serve all of these runs. */
function announce({ repository }: Project, runs: SddRun[]): void {
  const commits = runs.flatMap((run) => {
    const planned = run.history.first?.commit;
    return [...(planned ? [planned.id, ...planned.parents] : []), ...windowOf(run)];
  });
  commitMessages(repository).expect(commits);
  repository.changesIn(commits);
  const taskCommits = runs.flatMap((run) => run.knownExecution?.commits ?? []);
  repository.blobs.load([
    ...runs.flatMap((run) => run.history.versions.flatMap(({ blob }) => blob ?? [])),
    ...taskCommits.flatMap((commit) => blobsOf(commit.codeChanges)),
  ]);
  repository.trees.expect(
    runs.flatMap((run) => [run.settingCommit ?? [], run.history.removal?.id ?? []].flat()),
  );
}

const model: ProtocolModel = {
  name: "sdd",
  discover,

  load(project, refs) {
    const runs = refs.map((ref) => new SddRun(project, ref));
    unlessGitFails(() => announce(project, runs), undefined);
    return runs;
  },

  start({ snapshot }, protocol, id) {
    const [folder = "", archived = ""] = changeRef(protocol, id).paths;
    if (archived === `${folder}/${id}`)
      throw new Refusal(`"${id}" is the folder of finished changes. Choose another name.`);
    const taken = [folder, archived].find((path) => snapshot.kind(path));
    if (taken) throw new Refusal(`${taken} exists already. Choose another name.`);
    return ["proposal", "specs"].map((type) => scaffoldOf(protocol, protocol.type(type), folder, id));
  },
};

export default model;
