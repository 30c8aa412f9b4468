import { unlessGitFails } from "../../snapshot/errors";
import { filesUnder } from "../../snapshot/snapshot";
import type { Project } from "../project";
import { type ProtocolModel, RUNS_FOLDER, type RunRef } from "../run";
import { earlierBlobs } from "./lock-history";
import { POLICY_FILE } from "./routing-policy";
import { RecursiveRun } from "./run";
import { startScaffolds } from "./scaffolds";
import { MEMORY_FOLDER, SharedFiles } from "./shared-files";

/** Tells the repository what the rules will ask, so that a few calls of git serve all of these runs. */
function announce({ repository }: Project, runs: RecursiveRun[]): void {
  repository.expectCommits(runs.flatMap((run) => run.declaredBaseline ?? []));
  repository.blobs.load(
    runs.flatMap((run) => run.lockables.flatMap((file) => earlierBlobs(run, file.path, file))),
  );
  for (const run of runs) {
    const baseline = run.declaredBaseline && repository.resolveCommit(run.declaredBaseline);
    for (const file of run.lockables) {
      const commit = file.lock ? file.lockCommit?.id : undefined;
      const target = commit ?? repository.head;
      if (target) repository.trees.expect([target]);
      if (target && baseline && !file.pinningReceipt) repository.expectDiffs([[baseline, target]]);
    }
  }
}

function mayBeOpen({ snapshot }: Project, { protocol, paths: [folder] }: RunRef): boolean {
  const last = protocol.types.findLast((type) => type.has("phase"))?.id;
  if (snapshot.kind(`${folder}/locks/${last}.receipt.json`)) return false;
  return !/^Status: `?LOCKED/m.test(snapshot.read(`${folder}/${last}.md`).text ?? "");
}

const model: ProtocolModel = {
  name: "recursive-mode",

  discover({ snapshot }, protocol) {
    return snapshot
      .list(RUNS_FOLDER)
      .filter((id) => !id.startsWith("."))
      .map((id) => ({ id, protocol, paths: [`${RUNS_FOLDER}/${id}`] }));
  },

  isRun({ snapshot }, { paths: [folder = ""] }) {
    const names = snapshot.list(folder);
    // The journal of another protocol's run lives here too.
    const isJournalOnly =
      names.some((name) => name.startsWith("journal.")) && !names.some((name) => /^0\d.*\.md$/.test(name));
    return snapshot.kind(folder) !== "file" && !isJournalOnly;
  },

  load(project, refs) {
    const { snapshot } = project;
    snapshot.preload?.(
      refs.flatMap(({ paths: [folder = ""] }) =>
        filesUnder(snapshot, folder).filter((path) => /\.(?:md|json)$/.test(path)),
      ),
    );
    // Starting git costs more the more memory is in use, so history is asked for before the files are read.
    unlessGitFails(() => project.repository.history(refs[0]?.paths[0] ?? RUNS_FOLDER), undefined);
    const runs = refs.map((ref) => new RecursiveRun(project, ref));
    unlessGitFails(() => announce(project, runs), undefined);
    return runs;
  },

  mayBeOpen,

  mayGuardCode(project, ref) {
    const hasPinningPhase = ref.protocol.types.some(
      (type) => type.has("pins-code") && project.snapshot.kind(`${ref.paths[0]}/${type.definition.match}`),
    );
    return hasPinningPhase && mayBeOpen(project, ref);
  },

  shared: {
    paths: [MEMORY_FOLDER, POLICY_FILE],
    load: (project, protocol) => new SharedFiles(project, protocol),
  },

  start: startScaffolds,
};

export default model;
