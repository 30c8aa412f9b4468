import { dataOf } from "../../model/orchestration/data";
import { Plan, type PlanTask } from "../../model/orchestration/plan";
import { repeats } from "../../model/relations/ids";
import { outline } from "../../model/relations/items";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

const HOW = "Write each task as `- [ ] **P1-T1: <outcome>**`, with its fields nested under it.";

export default defineRule({
  id: "orchestration/tasks",
  summary: "A plan has tasks, each with its own id, its sources and exactly one executor lane.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run, tasks, isCurrent, phases, doc } = plan;
    const { lanes, taskFields } = dataOf(run.protocol);
    if (tasks.length + plan.boxes.length === 0 && doc.unclosed.length === 0) {
      report((doc.section("Implementation Phases") ?? plan).at, "The plan has no tasks.", { help: HOW });
    }
    // Older plans may number from one again under each heading.
    const keyOf = ({ id, at }: PlanTask): string =>
      isCurrent ? id : `${id} ${doc.headings.findLast((heading) => heading.at.line < at.line)?.at.line}`;
    for (const { first, repeat } of repeats(tasks, keyOf)) {
      report(
        repeat.at,
        `${quote(repeat.id)} is also the id of the task on line ${first.at.line}; expected each id once.`,
        {
          help: "Give this task the next free number of its phase.",
        },
      );
    }
    const starts = new Set(tasks.map(({ at }) => at.line));
    for (const { entry, body } of isCurrent ? outline(phases, ({ bullet }) => bullet) : []) {
      if (
        starts.has(entry.at.line) ||
        !body.field("Executor lane") ||
        tasks.some(({ at }) => body.contains(at))
      )
        continue;
      report(entry.at, "This item has an executor lane, and is not a task box with an id.", { help: HOW });
    }
    const allowed = listOf(Object.keys(lanes), "or");
    for (const { id, at, lane, field } of tasks) {
      const written = field("Executor lane");
      if (written && !lane) {
        const found = written.isBlank ? "blank" : quote(written.text);
        report(
          written.valueAt,
          `The executor lane of ${quote(id)} is ${found}; expected exactly one of ${allowed}.`,
          {
            help: "Split a task that needs both.",
            cause: `unfilled ${at.file}:${written.at.line}`,
          },
        );
      }
      if (!isCurrent) continue;
      const missing = Object.keys(taskFields).filter((name) => field(name)?.isBlank ?? true);
      const isSerious = !written || missing.some((name) => taskFields[name] === "error");
      if (!written) missing.push("Executor lane");
      if (missing.length === 0) continue;
      report(at, `${quote(id)} lacks ${listOf(missing)}.`, {
        help: `Under the task, add ${listOf(missing.map((name) => `- **${name}**: …`))}.${written ? "" : ` The lane is ${allowed}.`}`,
        severity: isSerious ? undefined : "warning",
      });
    }
  },
});
