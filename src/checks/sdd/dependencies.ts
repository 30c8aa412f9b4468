import { cycles } from "../../model/relations/cycles";
import { Plan } from "../../model/sdd/plan";
import { mentionPattern, type Task } from "../../model/sdd/task";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/dependencies",
  summary: "A task depends only on tasks that come before it in the plan.",
  severity: "warning",
  appliesTo: [Plan],
  check(plan, report) {
    const mention = new RegExp(mentionPattern(plan.conventions), "gi");
    // A remark may name any task, as in `none (Task 3 uses this)`.
    const idsOf = (task: Task): string[] =>
      [...(task.part("dependsOn")?.values[0] ?? "").replace(/[(（;；。].*/, "").matchAll(mention)].map(
        (match) => match[1] ?? "",
      );
    const needs = (task: Task): Task[] => idsOf(task).flatMap((id) => plan.task(id) ?? []);
    const loops = cycles(plan.tasks, needs);
    for (const loop of loops) {
      const [first] = loop;
      const at = first?.part("dependsOn")?.at ?? plan.at;
      report(
        at,
        `These tasks wait for each other: ${[...loop, first].map((task) => task?.name).join(" → ")}.`,
        {
          help: "Drop one of the dependencies, or move the shared part into an earlier task.",
        },
      );
    }
    const looping = new Set(loops.flat());
    for (const task of plan.tasks.filter((one) => !looping.has(one))) {
      const at = task.part("dependsOn")?.at ?? task.at;
      for (const id of idsOf(task)) {
        const needed = plan.task(id);
        // `T11` may stand for `T11a` and `T11b`.
        if (!needed && !plan.task(`${id}a`)) {
          report(at, `Task ${task.name} depends on ${quote(id)}, and the plan has no such task.`, {
            help: "Correct the id.",
          });
        } else if (needed && needed.at.line > task.at.line) {
          report(
            at,
            `Task ${task.name} depends on task ${needed.name}, which comes later, on line ${needed.at.line}.`,
            {
              help: "Tasks run in the order of the plan. Move one of the two.",
            },
          );
        }
      }
    }
  },
});
