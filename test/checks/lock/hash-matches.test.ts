import { cases } from "../../support/cases";
import { RUN } from "../../support/fixtures/recursive-mode";

const PLAN = `${RUN}/02-to-be-plan.md`;

cases([
  [
    "an edit under the lock is one finding",
    (run) => run.build().edit(PLAN, "One unit test", "No test"),
    "error lock/hash-matches",
  ],
  [
    "CRLF and a byte order mark added afterwards",
    (run) => run.build().edit(PLAN, /\n/g, "\r\n").edit(PLAN, "Run:", "\uFEFFRun:"),
  ],
]);
