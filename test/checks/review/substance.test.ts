import { cases } from "../../support/cases";

cases([
  [
    "an alignment that speaks of something else",
    (run) => run.section("03.5", "Plan Alignment Assessment", "- The names in `src/fetch.js` are short."),
    "warning review/substance",
  ],
]);
