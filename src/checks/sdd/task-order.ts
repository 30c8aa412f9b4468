import { commitOrder } from "../../model/relations/commit-order";
import { Plan } from "../../model/sdd/plan";
import type { Task } from "../../model/sdd/task";
import type { TaskCommit } from "../../model/sdd/task-commit";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

const named = (tasks: Task[]): string =>
  `${tasks.length > 1 ? "tasks" : "task"} ${listOf(tasks.map(({ name }) => name))}`;

export default defineRule({
  id: "sdd/task-order",
  summary: "Tasks are committed one at a time, in the order of the plan, and none is skipped.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run } = plan;
    const { execution } = run;
    const { trailer } = run.conventions.data.commits;
    // A squash or a stray commit may hold the task that seems to be skipped.
    const isDoubtful = execution.squashes.length + execution.unexplained.length > 0;
    let previous: { task: Task; commit: TaskCommit } | undefined;
    let skipped: Task[] = [];
    const reportSkipped = (fact: string, commit: TaskCommit): void => {
      const [first] = skipped;
      if (!first || execution.strays.length > 0) return;
      report(first.at, `${fact}, and no commit was found for ${named(skipped)}.`, {
        help: `Tasks run in the order of the plan. Give each its commit, with the trailer \`${trailer}: ${run.id}/${first.id}\`, or take it out of the plan.`,
        severity: isDoubtful ? "warning" : commit.linkSeverity,
      });
      skipped = [];
    };

    for (const task of plan.tasks.filter((one) => plan.task(one.id) === one)) {
      const commit = execution.commitOf(task);
      if (!execution.isDone(task)) skipped.push(task);
      if (!commit) continue;
      reportSkipped(`Commit ${commit.name} carries out task ${task.name}`, commit);
      const order = previous && commitOrder(run.project.repository, previous.commit.id, commit.id);
      if (previous && (order === "after" || order === "unrelated")) {
        const relation = order === "after" ? "came before" : "was made side by side with";
        report(
          task.at,
          `Commit ${commit.name} of task ${task.name} ${relation} commit ${previous.commit.name} of task ${previous.task.name}; expected it to follow.`,
          {
            help: "Tasks run one at a time, in the order of the plan. Rebase the commits into that order.",
            severity: commit.link === "exact" ? previous.commit.linkSeverity : "warning",
          },
        );
      }
      previous = { task, commit };
    }
    // Only the finishing commit tells a finished change from an abandoned one.
    if (previous && run.history.removal && !run.wasAbandoned)
      reportSkipped("The change is finished", previous.commit);
  },
});
