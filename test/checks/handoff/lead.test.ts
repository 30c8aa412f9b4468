import { builtCases } from "../../support/cases";
import closedTask, { planned } from "../../support/fixtures/handoff";

builtCases(
  [
    "27: an engineer closes the task",
    () => closedTask().edit("closeout-summary.md", "role: tech-lead", "role: backend-engineer"),
    "error handoff/lead",
  ],
  [
    "27: no role at all",
    () => planned().edit("prd.md", "role: product-manager\n", ""),
    "warning handoff/lead",
  ],
  [
    "a bold label in place of frontmatter",
    () => planned().edit("prd.md", /^---.*?---\n/s, "**主责角色:** tech-lead\n"),
  ],
);
