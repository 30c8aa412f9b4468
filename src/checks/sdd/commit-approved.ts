import { CommitLine, changedAfter } from "../../model/sdd/commit-line";
import { FLOW } from "../../model/sdd/fillers";
import { SddRun } from "../../model/sdd/run";
import { listOf } from "../../model/wording";
import { defineRule, type Report } from "../rule";

/** At a commit, the code of the task under way is refused before it has to be undone. */
function checkStaged({ project: { repository }, journal, conventions }: SddRun, report: Report): void {
  if (repository.source !== "index" || repository.tips.length > 1 || journal.isFinished) return;
  const { past } = journal.replay;
  const task = journal.replay.lookup()("$base.task");
  const last = journal.events.at(-1);
  const code = journal.changedFiles.filter((path) => conventions.isCode(path));
  if (task === undefined || !last || code.length === 0 || past.where("commit", "task", task).length > 0)
    return;
  const approval = journal.stateOf(FLOW) === "approved" ? past.ofType("review").at(-1) : undefined;
  if (approval?.tree === journal.digests.ofWorkingTree()) return;
  const problem = approval
    ? `the staged files are not those that event ${approval.seq} approved`
    : "the staged journal shows no approved review of it";
  report(
    journal.placeOf(approval ?? last),
    `This commit holds ${listOf(code)} while task ${task} is under way, and ${problem}.`,
    {
      help: "Take the task through the gate and the review, then stage all of it together with the journal.",
    },
  );
}

export default defineRule({
  id: "sdd/commit-approved",
  summary: "In a run with a journal, nothing is committed that the journal does not show as approved.",
  severity: "error",
  appliesTo: [SddRun],
  check(run, report) {
    const { journal, execution, history, conventions } = run;
    if (!journal.isSound || journal.invalidEvents.length > 0) return;
    checkStaged(run, report);
    const { past } = journal.replay;
    const review = past.ofType("review").at(-1);
    for (const { task, commit } of execution.taskCommits) {
      if (past.where("commit", "task", task.id).length > 0) continue;
      // A commit is made before it can be recorded.
      const approval = journal.stateOf(FLOW) === "approved" && review?.task === task.id ? review : undefined;
      if (approval && journal.digests.ofCommits([commit.id])[0] === approval.tree) continue;
      const problem = approval
        ? `its files are not those that event ${approval.seq} approved`
        : "the journal shows no approved review of it";
      report(task.at, `Commit ${commit.name} carries out task ${task.name}, and ${problem}.`, {
        help: "Undo the commit with `git reset --soft`, and take the task through the gate and the review first.",
        severity: commit.memberSeverity,
      });
    }

    const { removal } = history;
    const reviewed = review?.mode === "global" && review.verdict === "APPROVE" ? String(review.headSha) : "";
    const isInHistory =
      CommitLine.of(run.project.repository, conventions.data.commits.trailer).positionOf(reviewed) >= 0;
    // A `finish` that was recorded out of order has its own finding.
    if (!review || !removal || !isInHistory || past.ofType("finish").some(({ outOfOrder }) => outOfOrder))
      return;
    const changed = changedAfter(run, reviewed, removal.parents[0]);
    if (changed.length === 0) return;
    report(journal.placeOf(review), `${listOf(changed)} changed between this global review and finishing.`, {
      help: "Have the whole change reviewed again, and record that review.",
      severity: run.isChange ? "error" : "warning",
    });
  },
});
