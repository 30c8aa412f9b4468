import { cases } from "../../support/cases";

cases([
  [
    "no verdict, and no word of the plan",
    (run) => run.section("record", "Claimed Findings", "- `src/fetch.js` has a long line."),
    "warning record/findings",
    "warning record/findings",
  ],
  [
    "a verdict alone",
    (run) => run.section("record", "Claimed Findings", "Audit: PASS"),
    "error record/findings",
  ],
]);
