import { builtCases } from "../../support/cases";
import notes, { BRIEF } from "../../support/fixtures/notes";

builtCases(
  [
    "a section twice",
    () => notes().section(BRIEF, "Alternatives", "none\n\n## Problem\n\nIt is costly."),
    "warning structure/unique-sections",
  ],
  [
    "the same under loose reading",
    () => notes("loose").section(BRIEF, "Alternatives", "none\n\n## Problem\n\nIt is costly."),
  ],
);
