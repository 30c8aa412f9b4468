import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import type { FileChange } from "../../snapshot/raw-diff";
import { isWithin } from "../../snapshot/snapshot";
import { isMergeOf } from "../../snapshot/unmerge";
import { defineRule } from "../rule";

type Standing = "reviewed" | "moved" | "unnamed";

function standingIn(run: RecursiveRun, change: FileChange, forkPoint: string): Standing {
  const pin = run.pinningPhase;
  if (!pin) return "unnamed";
  const { repository } = run.project;
  const { path, after } = change;
  const reviewed = pin.anchor.diff?.unfiltered.get(path);
  const closed = run.closingAnchor.diff?.unfiltered.get(path);
  const amended = run.addenda.flatMap(({ lock, doc, anchor }) =>
    lock?.intact && doc.body.names(path) ? (anchor.diff?.unfiltered.get(path) ?? []) : [],
  );
  // What moved before the run closed is the run's own fault to report.
  const known = [reviewed, closed, ...amended].filter((one) => one !== undefined);
  if (known.some((one) => one.after === after)) return "reviewed";
  const text = after && known.length > 0 ? repository.blobs.read(after).text : undefined;
  if (
    known.some(
      (one) => one.after && text !== undefined && isMergeOf(repository, path, text, one.after, forkPoint),
    )
  )
    return "reviewed";
  if (known.length > 0) return "moved";
  // A change made on the branch before the run's baseline is in none of its diffs.
  const isNamed =
    run.addenda.some(({ lock, doc }) => lock?.intact && doc.body.names(path)) ||
    pin.section("Worktree Diff Audit")?.names(path);
  return isNamed && run.baseline && repository.trees.at(run.baseline).idOf(path) === after
    ? "reviewed"
    : "unnamed";
}

export default defineRule({
  id: "branch/changes-reviewed",
  summary: "Every product file that a branch changes is as one of its runs reviewed it.",
  severity: "error",
  appliesTo: [MergeRequest],
  check(request, report) {
    const runs = request.runs.filter((run) => run instanceof RecursiveRun);
    // An open run is reported on its own, and its files are not settled yet.
    if (runs.length === 0 || runs.some((run) => run.isUnderWay)) return;
    if (runs.some((run) => run.state === "closed" && !run.can("audit"))) {
      request.notes.add(
        "A run of this branch has no audit rules, so the changed files were not compared with it.",
      );
      return;
    }
    const owned = request.runs.filter((run) => !(run instanceof RecursiveRun)).flatMap(({ paths }) => paths);
    const changes = request.productChanges.filter(({ path }) => !owned.some((one) => isWithin(path, one)));
    const reviewedElsewhere = request.reviews.map(({ commit, covered }) => ({
      commit,
      paths: request.project.repository.commitsByPath(covered),
    }));
    const { forkPoint } = request.branch;
    for (const change of changes) {
      const standings = runs.map((run) => standingIn(run, change, forkPoint));
      if (standings.includes("reviewed")) continue;
      const run = runs[standings.lastIndexOf("moved")];
      if (
        reviewedElsewhere.some(
          ({ commit, paths }) => paths.has(change.path) && request.isAsIn(commit, change.path),
        )
      )
        continue;
      const id = (run ?? runs.at(-1))?.id;
      const help = `Undo the change, cover it with a new run, or name its path in an addendum and lock that (\`recursive next --addendum --run-id ${id}\`).`;
      const message = run
        ? `This file changed after the run ${quote(run.id)} reviewed it.`
        : "This branch changes this file, and none of its runs accounts for it.";
      report(startOf(change.path), message, { help });
    }
    for (const run of runs) {
      const undone =
        run.closingAnchor.receipt &&
        run.state === "closed" &&
        !run.project.repository.trees.at(forkPoint).kind(run.folder);
      for (const { path, before, after } of undone ? (run.closingAnchor.diff?.productChanges ?? []) : []) {
        const isUndone =
          !request.branch.changes.has(path) && run.now.tree.idOf(path) === before && before !== after;
        if (
          !isUndone ||
          runs.some((other) => other !== run && other.closingAnchor.diff?.unfiltered.has(path))
        )
          continue;
        report(
          startOf(path),
          `The run ${quote(run.id)} claims a change to this file, and the branch no longer has it.`,
          {
            help: "Restore the change, or reopen the run from its implementation.",
          },
        );
      }
    }
  },
});
