import { Handoff } from "../../model/handoff/handoff";
import { openBlockersIn } from "../../model/handoff/verdicts";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/blockers",
  summary: "A handoff that says it is ready lists no open blocker.",
  severity: "error",
  appliesTo: [Handoff],
  evenInDrafts: true,
  check(handoff, report) {
    const { readiness, run } = handoff;
    // What a return or an escalation lists is the reason for it.
    if (!readiness || handoff.isWaiting || handoff.isReturn || handoff.isEscalation) return;
    const [blocker] = openBlockersIn(run.protocol, handoff.field("Blockers"));
    if (!blocker) return;
    report(
      blocker.at,
      `This handoff is ${quote(readiness)}, and the blocker ${quote(blocker.text)} is open.`,
      {
        help: "Set `readiness_status: blocked`, or clear the blocker and mark it `resolved` (`已解决`).",
      },
    );
  },
});
