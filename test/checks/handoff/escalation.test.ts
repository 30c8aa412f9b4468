import { builtCases } from "../../support/cases";
import closedTask, { challenge, handedOver, READY, RECORD } from "../../support/fixtures/handoff";

const escalated = (keys: string) =>
  handedOver()
    .section("001", RECORD, challenge("escalate to tech-lead"))
    .edit("001", "accepted_by", `${keys}\naccepted_by`);

builtCases(
  [
    "20: the work went ahead with no ruling",
    () =>
      closedTask().stopAt("execute-log.md").section("001", RECORD, challenge("升级给 tech-lead", "已上报")),
    "warning handoff/escalation",
  ],
  ["20: a ruling in the frontmatter", () => escalated("escalation_ruling: Stream the rows")],
  [
    "20: a later handoff from tech-lead",
    () => escalated("escalation_due: 2026-04-01").hand("tech-lead", "backend-engineer", READY),
  ],
  [
    "20: closed with no ruling",
    () =>
      closedTask()
        .section("002", RECORD, challenge("escalate"))
        .edit("002", "accepted_by", "escalation_due: 2999-01-01\nescalation_fallback: Ship it\naccepted_by"),
    "error handoff/escalation",
  ],
  ["21: no fallback", () => escalated("escalation_due: 2999-01-01"), "error handoff/escalation"],
  [
    "21: a deadline that is no date",
    () => escalated("escalation_due: soon\nescalation_fallback: Ship it"),
    "error handoff/escalation",
  ],
  [
    "21: overdue by the task's own dates",
    () => escalated("escalation_due: 2026-04-04\nescalation_fallback: Ship it"),
    "error handoff/escalation",
  ],
  [
    "21: overdue only by the clock",
    () => escalated("escalation_due: 2026-04-05\nescalation_fallback: Ship it"),
    "warning handoff/escalation",
  ],
  [
    "waiting within its deadline",
    () => escalated("escalation_due: 2999-01-01\nescalation_fallback: Ship it"),
  ],
);
