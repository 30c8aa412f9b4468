import type { Place } from "../../markdown/place";
import { Plan, type PlanTask } from "../../model/orchestration/plan";
import { cycles, loopText } from "../../model/relations/cycles";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/dependencies",
  summary: "Dependencies name tasks of the plan, form no cycle, and are finished first.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const placeOf = (task: PlanTask): Place => (task.field("Depends on") ?? task).at;
    const edges = new Map<PlanTask, PlanTask[]>();
    for (const task of plan.tasks) {
      // In an older plan this field is prose, which may number tasks in any way.
      const ids =
        plan.isCurrent || /\bP\d+-T\d|Phase \d/.test(task.field("Depends on")?.text ?? "")
          ? plan.dependencyIdsOf(task)
          : [];
      edges.set(
        task,
        ids.flatMap((id) => plan.task(id) ?? []),
      );
      for (const id of ids.filter((one) => plan.lacks(one))) {
        report(placeOf(task), `${quote(task.id)} depends on ${quote(id)}, which is not a task of the plan.`, {
          help: `Write \`none\`, or name ${
            listOf(
              plan.tasks.filter((one) => one !== task).map((one) => one.id),
              "or",
            ) || "a task"
          }.`,
          cause: `task ${id}`,
        });
      }
    }
    const loops = cycles(plan.tasks, (task) => edges.get(task) ?? []);
    for (const loop of loops) {
      report(
        loop[0] ? placeOf(loop[0]) : plan.at,
        `The dependencies go round in a circle: ${loopText(loop)}.`,
        {
          help: "Drop one of these dependencies, or merge the tasks.",
        },
      );
    }
    const looped = new Set(loops.flat());
    for (const [task, needed] of edges) {
      const open = needed.filter(({ done }) => done === false).map(({ id }) => id);
      if (!task.done || open.length === 0 || looped.has(task)) continue;
      report(
        task.at,
        `${quote(task.id)} is ticked while ${listOf(open)}, which it depends on, ${open.length > 1 ? "are" : "is"} open.`,
        {
          help: "Finish and tick the dependency first, or untick this task.",
        },
      );
    }
  },
});
