import { cases } from "../../support/cases";
import { withoutReceipts } from "../../support/fixtures/recursive-mode";

cases(
  [
    [
      "a day that does not exist",
      (run) => {
        run.lockTimes["08-memory-impact.md"] = "2026-04-31T00:00:00Z";
        return run;
      },
      "error lock/fields",
    ],
    [
      "LOCKED with no lock lines",
      (run) => run.stopAt("04", { draft: true }).edit("04", "`DRAFT`", "`LOCKED`"),
      "error lock/fields",
    ],
  ],
  withoutReceipts,
);
