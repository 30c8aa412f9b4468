import { cases } from "../../support/cases";
import { withImplementers } from "../../support/fixtures/recursive-mode";

cases(
  [
    [
      "a created file that the baseline had",
      (run) => run.section("subagents/sp2.md", "Created", "- `src/fetch.js`"),
      "error record/impact",
    ],
    ["no action", (run) => run.section("record", "Claimed Actions Taken", "- none"), "error record/impact"],
    [
      "a finding about a file that does not exist",
      (run) => run.edit("record", "as planned.", "as planned; see `src/gone.js:4`."),
      "warning record/impact",
    ],
  ],
  withImplementers,
);
