import { TaskDocument } from "../../model/handoff/task-document";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

const PARTS = ["target", "conclusion", "handling"] as const;

export default defineRule({
  id: "handoff/challenge-entries",
  summary: "Each challenge has a question, a target, one of the three conclusions, and its handling.",
  severity: "error",
  appliesTo: [TaskDocument],
  check({ challenges, run, blanks }, report) {
    const { labels, conclusions } = run.data.challenge;
    for (const challenge of challenges) {
      const { at, conclusion, outcome } = challenge;
      const lacking = PARTS.filter((part) => !challenge[part]);
      // A blank from the scaffold is reported where it stands.
      if (lacking.length > 0 && blanks.length === 0) {
        report(at, `This challenge lacks its ${listOf(lacking)}.`, {
          help: `Add ${lacking.map((part) => listOf(labels[part].slice(0, 2), "or")).join("; ")}, as a label or a column.`,
        });
      }
      if (!conclusion || outcome) continue;
      const choices = (index: number): string =>
        listOf(
          Object.values(conclusions).map((words) => words[index] ?? ""),
          "or",
        );
      report(
        conclusion.at,
        `The conclusion ${quote(conclusion.text)} is none of the three that a challenge can have.`,
        {
          help: `Open it with ${choices(0)} (${choices(1)}). An explanation may follow.`,
        },
      );
    }
  },
});
