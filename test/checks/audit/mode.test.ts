import { cases } from "../../support/cases";

cases([
  [
    "a subagent while none is available",
    (run) => run.edit("03.5", "Availability: available", "Availability: unavailable"),
    "error audit/mode",
  ],
  [
    "an override reason of n/a",
    (run) =>
      run.edit(
        "04",
        "Availability: unavailable",
        "Availability: available\n- Delegation Override Reason: n/a",
      ),
    "error audit/mode",
  ],
  [
    "a rejected review alone",
    (run) => run.edit("03.5", "Decision: accepted", "Decision: rejected"),
    "error audit/mode",
  ],
  [
    "no record at all",
    (run) => run.delete("record").edit("03.5", "`subagents/review.md`", "none"),
    "error audit/mode",
  ],
]);
