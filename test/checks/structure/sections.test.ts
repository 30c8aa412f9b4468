import { builtCases } from "../../support/cases";
import notes, { BRIEF } from "../../support/fixtures/notes";

builtCases(
  ["a missing section", () => notes().section(BRIEF, "Alternatives", null), "error structure/sections"],
  [
    "`none` where content is needed",
    () => notes().section(BRIEF, "Problem", "none"),
    "error structure/sections",
  ],
  ["an empty section", () => notes().section(BRIEF, "Alternatives", ""), "warning structure/sections"],
  ["an alias", () => notes().edit(BRIEF, "Problem", "问题")],
  [
    "another level, under strict reading",
    () => notes().edit(BRIEF, "## Problem", "### Problem"),
    "error structure/sections",
  ],
  [
    "another level and a number, under loose reading",
    () => notes("loose").edit(BRIEF, "## Problem", "### 2. Problem (open)"),
  ],
);
