import { functionBodyIn, statementsOf } from "../../model/sdd/code";
import { Plan } from "../../model/sdd/plan";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const FEWEST_COPIED = 3;

export default defineRule({
  id: "sdd/specification-only",
  summary: "A task gives a specification, and no implementation to copy.",
  severity: "warning",
  appliesTo: [Plan],
  check({ tasks, run }, report) {
    const help = "Keep the signatures, types and test scenarios, and leave the body to the implementer.";
    for (const task of tasks) {
      for (const { at, source } of task.codeBlocks) {
        const name = functionBodyIn(source);
        if (name !== undefined) {
          report(at, `Task ${task.name} gives the body of ${quote(name)}; expected only what it has to do.`, {
            help,
          });
          continue;
        }
        const statements = statementsOf(source);
        const commit = statements.length >= FEWEST_COPIED ? run.execution.commitOf(task) : undefined;
        const added = new Set(
          commit?.additions.flatMap(({ lines, added }) => added.map((index) => lines[index]?.trim())),
        );
        const copied = statements.filter((line) => added.has(line));
        if (commit && copied.length >= FEWEST_COPIED) {
          report(
            at,
            `${copied.length} statements of this block stand word for word in commit ${commit.name} of task ${task.name}.`,
            { help },
          );
        }
      }
    }
  },
});
