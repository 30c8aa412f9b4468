import { cases } from "../../support/cases";

cases([
  ["no title", (run) => run.edit("record", "# Subagent Action Record\n", ""), "error record/metadata"],
  [
    "a listed record of no phase",
    (run) => run.edit("record", "03.5 Code Review", "09 Extras"),
    "error record/metadata",
  ],
]);
