import { Plan } from "../../model/orchestration/plan";
import { TaskFile } from "../../model/orchestration/task-file";
import { counted, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/completion",
  summary: "Nothing is ticked as complete while its parts are open.",
  severity: "error",
  appliesTo: [Plan, TaskFile],
  check(document, report) {
    const boxes = document.doc
      .sectionsNamed("Completion Criteria")
      .filter(({ level }) => level === 2)
      .flatMap(({ tasks }) => tasks);
    const open = boxes.filter(({ done }) => !done);
    if (document instanceof TaskFile) {
      // A criterion that opens with a condition in brackets may not apply.
      const owed = open.find(({ text }) => !/^[(（]/.test(text));
      if (!owed || !document.task?.done) return;
      report(owed.at, `This criterion is open, and the plan ticks ${quote(document.task.id)} as done.`, {
        help: "Meet and tick the criteria, or untick the task in the plan.",
        severity: "warning",
      });
      return;
    }
    const last = boxes.at(-1);
    const remaining = document.boxes.filter(({ done }) => done === false);
    if (!last || open.length > 0 || !remaining[0]) return;
    const count = counted(remaining.length, "task is", "tasks are");
    report(
      last.at,
      `Every completion criterion is ticked, and ${count} still open, the first on line ${remaining[0].at.line}.`,
      {
        help: "Finish the open tasks, or untick the criteria that are not met yet.",
      },
    );
  },
});
