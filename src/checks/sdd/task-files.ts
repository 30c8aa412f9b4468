import { Plan } from "../../model/sdd/plan";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";
import { filledPart } from "./missing-part";

export default defineRule({
  id: "sdd/task-files",
  summary: "Each task names one to three files.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { mostFiles } = plan.conventions.data;
    for (const task of plan.tasks) {
      const part = filledPart(plan, task, "files", `one to ${mostFiles} paths, tests included`, report);
      if (!part) continue;
      const { counted, uncountable, files } = task.files;
      if (counted.length > mostFiles) {
        report(
          part.at,
          `Task ${task.name} names ${counted.length} files, ${listOf(counted)}; expected at most ${mostFiles}.`,
          {
            help: "Split it into tasks that each have their own tests and review.",
            cause: `too many files ${task.at.line}`,
          },
        );
      } else if (uncountable.length > 0 || files.length === 0) {
        report(
          part.at,
          `The files of task ${task.name} cannot be counted: ${quote(uncountable[0] ?? part.text)} is not a single file.`,
          {
            help: `Name each file in backticks, at most ${mostFiles}.`,
            severity: "warning",
          },
        );
      }
    }
  },
});
