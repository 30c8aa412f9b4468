import { builtCases } from "../../support/cases";
import closedTask, { planned, READY, SPEC, TASK } from "../../support/fixtures/handoff";
import {
  call,
  codeBoard,
  codeReview,
  design,
  finding,
  qa,
  recordAll,
  reviewed,
} from "../../support/fixtures/handoff-journal";

builtCases(
  ["gates in order", () => reviewed()],
  [
    "40: execution after a failed design review",
    () =>
      recordAll(
        closedTask().stopAt("execute-log.md").build(),
        design({ verdict: "fail", returnedTo: ["architect"] }),
      ),
    "error handoff/gates",
  ],
  [
    "42: review with no code review",
    () => recordAll(closedTask().stopAt("launch-acceptance.md").build(), design()),
    "error handoff/gates",
  ],
  [
    "44: a release with no QA gate",
    () => recordAll(closedTask().stopAt("release-plan.md").build(), design(), codeReview(), codeBoard()),
    "error handoff/gates",
  ],
  [
    "43: a release plan that passes over a critical finding",
    () =>
      recordAll(
        closedTask().stopAt("release-plan.md").build(),
        design(),
        codeReview(),
        codeBoard(),
        qa(),
        call("qa-engineer", "security-reviewer", { findings: [finding("CRITICAL", "security")] }),
      ),
    "error handoff/gates",
  ],
  [
    "35: a design spec that the board never saw",
    () =>
      recordAll(
        planned()
          .set("ui-design-spec.md", SPEC)
          .section(
            "prd.md",
            "UI direction",
            "Plain tokens.\n\n- Target platform: web\n- Product type: back office",
          )
          .hand("architect", "frontend-engineer", READY)
          .build(),
        design({ artifacts: [`${TASK}/arch-design.md`] }),
      ),
    "error handoff/gates",
  ],
  [
    "closed before the release gate",
    () => recordAll(closedTask().build(), design(), codeReview(), codeBoard(), qa()),
    "error flow/finished",
  ],
  [
    "a design that changes after the board",
    () => reviewed().build().edit(`${TASK}/arch-design.md`, "One exporter", "Two exporters"),
    "error flow/approved-unchanged",
  ],
);
