import { isPlaceholder } from "../../markdown/values";
import { Plan, PREREQUISITES } from "../../model/sdd/plan";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/prerequisites",
  summary: "Each prerequisite has a command that verifies it and a suggested fix.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { prerequisites, conventions } = plan;
    const section = plan.section(PREREQUISITES);
    if (section && prerequisites.length === 0) {
      report(section.at, "No prerequisite is listed; expected the test runner at least.", {
        help: "Add a bullet with its name in bold, and `Verify:` and `Fix:` under it.",
        severity: section.isBlank ? "error" : "warning",
        cause: `empty ${plan.path} ${PREREQUISITES}`,
      });
    }
    // The blanks of a draft are reported one by one, as placeholders.
    const isUnfilled = (value = ""): boolean => value === "" || (isPlaceholder(value) && !plan.isDraft);
    for (const { at, name, values } of prerequisites) {
      const missing = (["verify", "fix"] as const).filter((label) => isUnfilled(values.get(label)));
      if (missing.length === 0) continue;
      report(
        at,
        `The prerequisite ${quote(name)} gives no ${missing.map((label) => conventions.named(label)).join(" and no ")}.`,
        {
          help: "Under it, write `- Verify:` with a command that exits with 0 when it is ready, and `- Fix:` with what makes it ready.",
        },
      );
    }
  },
});
