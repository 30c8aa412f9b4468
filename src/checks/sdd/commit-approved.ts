import { CommitLine, changedAfter } from "../../model/sdd/commit-line";
import { FLOW } from "../../model/sdd/fillers";
import { SddRun } from "../../model/sdd/run";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/commit-approved",
  summary: "In a run with a journal, nothing is committed that the journal does not show as approved.",
  severity: "error",
  appliesTo: [SddRun],
  check(run, report) {
    const { journal, execution, history, conventions } = run;
    if (!journal.isSound || journal.invalidEvents.length > 0) return;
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
