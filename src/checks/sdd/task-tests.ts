import { Plan } from "../../model/sdd/plan";
import { defineRule } from "../rule";
import { filledPart } from "./missing-part";

export default defineRule({
  id: "sdd/task-tests",
  summary: "Each task says what is tested and when it counts as done.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    for (const task of plan.tasks) {
      const { counted } = task.files;
      const hasNoCode = counted.length > 0 && !counted.some((path) => plan.conventions.isSource(path));
      // A task on documents or configuration may say that it adds no tests.
      if (!(hasNoCode && task.part("tests")?.text)) {
        filledPart(plan, task, "tests", "the scenarios to test and what should happen in each", report);
      }
      filledPart(plan, task, "criteria", "what has to hold for the task to be GREEN", report);
    }
  },
});
