import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RecursiveRun } from "../../model/recursive/run";
import type { Run } from "../../model/run";
import { quote } from "../../model/wording";
import { withFolders } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** Whether what these commits, newest first, did to a file is still in it. */
function isStillChanged(request: MergeRequest, path: string, commits: string[]): boolean {
  const { graph } = request.project.repository;
  const first = commits.findLast((commit) => {
    const [ours = "", theirs] = graph.parentsOf(commit);
    return theirs === undefined || !request.isAsIn(ours, path, commit, theirs);
  });
  return first !== undefined && !request.isAsIn(graph.parentsOf(first)[0] ?? first, path);
}

export default defineRule({
  id: "branch/code-unchanged",
  summary: "A branch changes no code outside what the reviews in its runs' journals cover.",
  severity: "error",
  appliesTo: [MergeRequest],
  check(request, report) {
    const { runs, notes } = request;
    if (runs.every((run) => run instanceof RecursiveRun) || runs.some((run) => run.isUnderWay)) return;
    const { reviews } = request;
    for (const { run } of reviews.filter(({ isExact }) => !isExact)) {
      notes.add(
        `No commit of this branch has the very files that ${run.id} reviewed. That is normal after a rebase or a squash, but an edit made during one would not show.`,
      );
    }
    const covered = new Set(reviews.flatMap((review) => review.covered));
    const unreviewed = request.project.repository.commitsByPath(
      request.commits.filter((commit) => !covered.has(commit)),
    );
    const code = [...unreviewed].flatMap(([path, commits]) =>
      request.isCode(path) && isStillChanged(request, path, commits) ? path : [],
    );
    const touched = withFolders(unreviewed.keys());
    // That code may be the work of a run which records no review.
    const isSilent = (run: Run): boolean =>
      !reviews.some((review) => review.run === run) && run.paths.some((path) => touched.has(path));
    const silent = runs.filter(isSilent);
    for (const { id } of code.length > 0 ? silent.filter((run) => !(run instanceof RecursiveRun)) : [])
      notes.add(`${id} records no review on this branch, so the changed code was not compared with one.`);
    const last = reviews.at(-1)?.run;
    if (!last || silent.length > 0) return;
    for (const path of code) {
      report(startOf(path), `This file has a change that no review of the run ${quote(last.id)} covers.`, {
        help: "It was made before the run began or after its last review. Undo it, or make it under a new run.",
      });
    }
  },
});
