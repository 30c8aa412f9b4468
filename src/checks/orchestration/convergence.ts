import type { Place } from "../../markdown/place";
import { saysNothing } from "../../model/orchestration/data";
import { Design } from "../../model/orchestration/documents";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

const FIELDS = ["Outcome", "Non-Goals", "Open questions"];

export default defineRule({
  id: "orchestration/convergence",
  summary: "The confirmed outcome, the non-goals and the open questions are written down.",
  severity: "error",
  appliesTo: [Design],
  check({ run, doc, at, links }, report) {
    const hasPrd =
      run.members.prd.length > 0 || [...links, ...(run.plan?.links ?? [])].some(({ kind }) => kind === "prd");
    const section = doc.section("Requirement Convergence");
    if (!section) {
      // Older designs keep the same facts in their overview and their agreed scope.
      const isElsewhere =
        hasPrd || doc.section("Non-Scope") || doc.body.field("Non-Goals") || doc.unclosed.length > 0;
      if (isElsewhere || run.designs.some((other) => other.doc.section("Requirement Convergence"))) return;
      report(
        at,
        "The design has no `Requirement Convergence`, and no PRD holds the outcome and the non-goals.",
        {
          help: `Add \`### Requirement Convergence\` with ${listOf(FIELDS.map((name) => `- ${name}: …`))}.`,
        },
      );
      return;
    }
    const defersToNothing = (text: string): boolean =>
      /^\W*(?:N\/A|不适用|該当なし)/i.test(text) && !hasPrd && !/as-is|reverse/i.test(text);
    const reportDeferral = (place: Place): void =>
      report(place, "This says `N/A`, and names no PRD that holds the requirements instead.", {
        help: "State it here, or write `N/A — covered by PRD docs/prd/<feature>-prd.md`.",
        cause: `deferred ${at.file}`,
      });
    const [first] = section.entries;
    const isDeferred = first !== undefined && saysNothing(run.protocol, first.text);
    if (isDeferred && defersToNothing(first.text)) reportDeferral(first.at);
    if (isDeferred) return;

    const wanted = hasPrd ? FIELDS.slice(-1) : FIELDS;
    const missing = wanted.filter((name) => !section.field(name) && !section.subsection(name));
    if (missing.length > 0) {
      report(section.at, `\`Requirement Convergence\` lacks ${listOf(missing)}.`, {
        help: `Add ${listOf(missing.map((name) => `- ${name}: …`))}. Only the outcome cannot be \`None\`.`,
      });
    }
    for (const name of wanted) {
      const field = section.field(name);
      if (!field) continue;
      if (field.isBlank || field.isPlaceholder || (name === "Outcome" && field.isEmpty)) {
        report(field.at, `${quote(name)} says nothing.`, {
          help:
            name === "Outcome"
              ? "State the one result that the user confirmed."
              : "List them, or write `None`.",
          cause: `unfilled ${at.file}:${field.at.line}`,
        });
      } else if (defersToNothing(field.value) && (name === "Outcome" || /PRD/.test(field.text)))
        reportDeferral(field.at);
    }
  },
});
