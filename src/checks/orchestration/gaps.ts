import { dataOf, saysNothing } from "../../model/orchestration/data";
import { Plan } from "../../model/orchestration/plan";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/gaps",
  summary: "A gap in the plan has a justification, and the user confirms it before tasks begin.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run } = plan;
    const isConfirmed = run.journal.replay.past.sealed("confirmed").has(plan.path);
    const { gapStatuses } = dataOf(run.protocol);
    for (const { status, isGap, field } of plan.trace) {
      const [coveredBy, notes] = [field("Covered By Tasks"), field("Notes")];
      if (!isGap) {
        if (!status.choice(gapStatuses)) {
          if (saysNothing(run.protocol, status.value)) continue;
          const found = status.isBlank ? "blank" : quote(status.value);
          report(status.at, `The gap status is ${found}; expected ${listOf(gapStatuses, "or")}.`, {
            severity: "warning",
          });
        } else if (coveredBy?.isEmpty && (notes?.isEmpty ?? true)) {
          report(status.at, "This row says `covered`, and names no task.", {
            help: "Name the task that covers it, or write `gap` with a justification.",
          });
        }
        for (const id of plan.idsIn(coveredBy?.text ?? "").filter((one) => plan.lacks(one))) {
          report(
            coveredBy?.at ?? status.at,
            `This row is covered by ${quote(id)}, which is not a task of the plan.`,
            {
              help: "Name a task that the plan has, or add it.",
              cause: `task ${id}`,
            },
          );
        }
        continue;
      }
      const justification = `${notes?.isEmpty === false ? notes.text : ""}${status.text.replace(/^\W*gap\W*/i, "")}`;
      if (justification === "") {
        report(status.at, "This gap has no justification.", {
          help: "Say under `Notes` why no task covers it, or add a task that does.",
        });
      } else if (
        run.hasBegunTasks &&
        !isConfirmed &&
        !run.protocol.phrases("confirmed").occurIn(justification)
      ) {
        report(status.at, "Tasks have begun, and nothing shows that the user confirmed this gap.", {
          help: "Ask the user. Then add `user confirmed` to the notes, or record a `gap` approval in the journal.",
          severity: "warning",
        });
      }
    }
  },
});
