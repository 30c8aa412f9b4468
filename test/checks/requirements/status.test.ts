import { cases } from "../../support/cases";

const ROWS = "Requirement Completion Status";

cases([
  [
    "phase 4 leaves nothing implemented",
    (run) => run.edit("04", "Status: verified", "Status: implemented"),
    "error requirements/status",
  ],
  [
    "a v2 plan verifies nothing",
    (run) => run.edit("02", "Status: planned", "Status: verified"),
    "error requirements/status",
  ],
  [
    "keys of another status",
    (run) => run.edit("04", "Status: verified", "Status: verified | Rationale: Later"),
    "error requirements/status",
  ],
  [
    "two rows for one id",
    (run) => run.section("01", ROWS, "- R1 | Status: planned\n- R1 | Status: planned"),
    "error requirements/status",
  ],
  [
    "a line that is not a row",
    (run) => run.section("01", ROWS, "- R1 is planned"),
    "error requirements/status",
  ],
  [
    "a deferral needs a path",
    (run) => run.section("01", ROWS, "- R1 | Status: deferred | Rationale: Later | Deferred By: the user"),
    "error requirements/status",
  ],
  [
    "a superseding addendum is this run's",
    (run) =>
      run.section("01", ROWS, "- R1 | Status: superseded by approved addendum | Addendum: `README.md`"),
    "error requirements/status",
  ],
  [
    "a row in backticks, with a bar in its note",
    (run) => run.section("01", ROWS, "- `R1 | Status: planned | Audit Note: a || b`"),
  ],
]);
