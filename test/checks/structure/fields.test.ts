import { builtCases } from "../../support/cases";
import notes, { BRIEF } from "../../support/fixtures/notes";

builtCases(
  ["a missing field", () => notes().edit(BRIEF, "Priority: low\n", ""), "error structure/fields"],
  ["a misspelt label", () => notes().edit(BRIEF, "Priority", "Priorty"), "error structure/fields"],
  ["a value that is not allowed", () => notes().edit(BRIEF, "low", "urgent"), "error structure/fields"],
  ["a list of the choices", () => notes().edit(BRIEF, "low", "low / high"), "error structure/fields"],
  ["`none` where a value is needed", () => notes().edit(BRIEF, "sales", "none"), "error structure/fields"],
  ["a remark after the value", () => notes().edit(BRIEF, "low", "**low** (for now)")],
  [
    "a heading, under loose reading",
    () => notes("loose").edit(BRIEF, "Sponsor: sales", "\n### 1. Sponsor\n\nsales"),
  ],
  [
    "a blank label does not borrow from the next section",
    () =>
      notes("loose").edit(BRIEF, "Sponsor: sales\n", "").section(BRIEF, "Problem", "It is slow.\n\nSponsor:"),
    "error structure/fields",
  ],
);
