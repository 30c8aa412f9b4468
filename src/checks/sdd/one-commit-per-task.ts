import { Plan } from "../../model/sdd/plan";
import { shortId } from "../../model/sdd/task-commit";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/one-commit-per-task",
  summary: "Each task has a commit of its own, and that commit serves no other task.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, tasks, at }, report) {
    const { execution } = run;
    for (const { commit, task } of tasks.length > 0 ? execution.strays : []) {
      report(
        at,
        `Commit ${shortId(commit)} names the task ${quote(task)}; expected ${listOf(
          tasks.map(({ name }) => name),
          "or",
        )}.`,
        {
          help: "Correct the commit's trailer, or add the task to the plan.",
        },
      );
    }
    // After the last task, further commits answer the global review.
    const last = tasks.every((task) => execution.isDone(task))
      ? execution.taskCommits.at(-1)?.commit
      : undefined;
    for (const commit of execution.commits) {
      const [task, second] = commit.tasks;
      if (task && second) {
        report(
          second.at,
          `Commit ${commit.name} serves the tasks ${listOf(commit.tasks.map(({ name }) => name))}; expected one commit for each.`,
          {
            help: "Split the commit, and gate and review each task alone.",
            severity: commit.linkSeverity,
          },
        );
      } else if (task && execution.commitOf(task) !== commit) {
        report(
          task.at,
          `Commit ${commit.name} is a second commit for task ${task.name}, after ${execution.commitOf(task)?.name}.`,
          {
            help: "Commit a task once, when its review has approved it. Fold this commit into the first.",
            severity: "warning",
            cause: `split ${task.at.line}`,
          },
        );
      }
      if (commit === last) break;
    }
  },
});
