import { builtCases } from "../../support/cases";
import closedTask, { FIRST, handedOver, inReview } from "../../support/fixtures/handoff";

builtCases(
  [
    "23: a stage is skipped",
    () => closedTask().delete("execute-log.md").section("002", "Self-tests", "The API tests pass."),
    "error structure/order",
  ],
  [
    "23: a handoff to review with nothing built",
    () => handedOver().hand("architect", "qa-engineer", ["execute", "review", "ready-for-review"]),
    "error handoff/phases",
  ],
  [
    "24: execution from a handoff that is not ready",
    () => closedTask().edit("001", "readiness_status: handoff-ready", "readiness_status: not-ready"),
    "error handoff/phases",
  ],
  [
    "24: accepted without ever being ready",
    () => closedTask().edit("001", "readiness_status: handoff-ready", "readiness_status: accepted"),
    "error handoff/phases",
  ],
  [
    "accepted after it was ready",
    () =>
      closedTask()
        .build()
        .edit(FIRST, "readiness_status: handoff-ready", "readiness_status: accepted")
        .commit(),
  ],
  [
    "a blocked handoff that waits",
    () => handedOver().edit("001", "readiness_status: handoff-ready", "readiness_status: blocked"),
  ],
  [
    "25: from the wrong phase",
    () => closedTask().edit("003", "current_phase: review", "current_phase: execute"),
    "error handoff/phases",
  ],
  [
    "25: with the wrong readiness",
    () => closedTask().edit("003", "release-ready", "ready-for-review"),
    "error handoff/phases",
  ],
  [
    "25: backward, and no return",
    () => inReview().hand("devops-engineer", "architect", ["release", "design-swarm", "blocked"]),
    "error handoff/phases",
  ],
);
