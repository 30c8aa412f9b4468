import { builtCases } from "../../support/cases";
import closedTask, { frontend, handedOver, inReview } from "../../support/fixtures/handoff";

builtCases(
  [
    "10: no architecture",
    () =>
      handedOver()
        .delete("arch-design.md")
        .section("delivery-plan.md", "Work", "One API over the present schema.")
        .edit("delivery-plan.md", "change_kinds: architecture", "change_kinds: none"),
    "error handoff/carries",
  ],
  [
    "10: no data model",
    () => handedOver().edit("arch-design.md", "data model", "orders"),
    "warning handoff/carries",
  ],
  ["conforming frontend work", () => frontend()],
  ["11: no UI evidence", () => frontend().section("002", "UI evidence", null), "error handoff/carries"],
  [
    "11: an empty experience gate",
    () => frontend().section("002", "Experience gate", ""),
    "error handoff/carries",
  ],
  [
    "37: no self-tests",
    () => inReview().section("execute-log.md", "Self-tests", null),
    "warning handoff/carries",
  ],
  [
    "38: a bug with no steps",
    () => inReview().returnBug().section("003", "Steps to reproduce", null),
    "warning handoff/carries",
  ],
  [
    "39: a release report with no anomalies",
    () => closedTask().edit("004", " shows no anomalies", " is on"),
    "warning handoff/carries",
  ],
);
