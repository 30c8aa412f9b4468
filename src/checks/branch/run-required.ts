import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RUNS_FOLDER } from "../../model/run";
import { listOf, quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

/** Deleting a run is the shortest way past the gate. */
function checkRemovedRuns(request: MergeRequest, report: Report): void {
  const code =
    request.runs.length > 0 ? undefined : request.productChanges.find(({ path }) => request.isCode(path));
  if (!code) return;
  const { repository } = request.project;
  const touched = [...repository.commitsByPath(request.commits).keys()];
  const ids = touched.flatMap((path) =>
    isWithin(path, RUNS_FOLDER) ? path.split("/").slice(2, -1).slice(0, 1) : [],
  );
  // Reverting a run that the base branch has is no way past it.
  const ends = [request.snapshot, repository.trees.at(request.branch.forkPoint)];
  const removed = ids.find((id) => !ends.some((end) => end.kind(`${RUNS_FOLDER}/${id}`)));
  if (removed === undefined) return;
  report(
    startOf(code.path),
    `This branch had the run ${quote(removed)}, removed it, and still changes code.`,
    {
      severity: "warning",
      help: "Restore the run and carry it to its close, or undo its changes too.",
    },
  );
}

export default defineRule({
  id: "branch/run-required",
  summary: "A branch changes the paths in `requireRunFor` only under a run.",
  severity: "error",
  appliesTo: [MergeRequest],
  check(request, report) {
    const { runs, productChanges, project } = request;
    const paths =
      runs.length > 0
        ? []
        : productChanges
            .map(({ path }) => path)
            .filter(project.config.requiresRunFor)
            .sort();
    if (!paths[0]) return checkRemovedRuns(request, report);
    report(
      startOf(paths[0]),
      `The configuration requires a run for ${listOf(paths)}, and this branch touches none.`,
      {
        help: "Start one with `recursive new <run-id> --baseline <the commit that the branch started from>`, and carry it to its close.",
      },
    );
  },
});
