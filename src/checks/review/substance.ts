import { isPlaceholder } from "../../markdown/values";
import { Phase } from "../../model/recursive/phase";
import { isGrounded, speaksOfPlan } from "../../model/recursive/prose";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "review/substance",
  summary:
    "Each part of the review is more than praise, and the alignment speaks to the requirements or the plan.",
  severity: "warning",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const { protocol } = phase.run;
    for (const title of [
      "Review Scope",
      "Plan Alignment Assessment",
      "Code Quality Assessment",
      "Issues Found",
    ]) {
      const section = phase.section(title);
      if (
        !section ||
        section.isBlank ||
        section.entries.some(({ text }) => isPlaceholder(text.split(": ").at(-1) ?? ""))
      )
        continue;
      const isUnfilled = section.isEmpty && title !== "Issues Found";
      if (isUnfilled || !section.entries.some((entry) => isGrounded(protocol, entry))) {
        report(section.at, `${quote(title)} says nothing concrete.`, {
          help: "Name the files or requirements that were examined, and what was found.",
        });
      } else if (title === "Plan Alignment Assessment" && !speaksOfPlan(protocol, section.text)) {
        report(section.at, `${quote(title)} speaks of neither the requirements nor the plan.`, {
          help: "Say for each requirement id whether the code does what the plan describes.",
        });
      }
    }
  },
});
