import { startOf } from "../../markdown/place";
import { commitOrder } from "../../model/relations/commit-order";
import { isMove } from "../../model/sdd/locations";
import { SddRun } from "../../model/sdd/run";
import { shortId } from "../../model/sdd/task-commit";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/plan-first",
  summary: "The plan is committed before any of its tasks.",
  severity: "error",
  appliesTo: [SddRun],
  check(run, report) {
    const { plan, planPath, history, execution, conventions } = run;
    const { repository } = run.project;
    const planned = history.first;
    const early = execution.commits.find(({ id }) =>
      ["before", "unrelated"].includes(commitOrder(repository, id, planned?.commit.id)),
    );
    if (!early || (planned && isMove(planned, planPath, conventions))) return;
    if (!planned && run.snapshot.kind(planPath) && repository.ignoreRule(planPath)) {
      run.notes.add(`${run.id}: git ignores its plan, so whether the plan came first was not checked.`);
      return;
    }
    const [task] = early.tasks;
    const when = planned
      ? `the plan came only with commit ${shortId(planned.commit.id)}`
      : `${planPath} ${run.snapshot.kind(planPath) ? "is not committed" : "does not exist"}`;
    report(
      task?.at ?? (plan ?? run.artifacts[0])?.at ?? startOf(planPath),
      `Commit ${early.name} carries out ${task ? `task ${task.name}` : "a task"}, and ${when}.`,
      {
        help: "Commit the plan first, and rebase the tasks onto it.",
        severity: early.linkSeverity,
      },
    );
  },
});
