import { Phase } from "../../model/recursive/phase";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "delegation/failure-followed-up",
  summary: "A failed attempt is followed by a repair and a passing retry, or by a recorded fallback.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    if (!phase.isAudited || !phase.passes) return;
    const { delegation } = phase;
    for (const { record, standing, retries } of delegation.attempts) {
      const { failure } = record;
      // Of several failures at one task, the last one speaks for them all.
      if (!failure || retries.some((later) => later.failure?.kind === failure.kind)) continue;
      const passed = retries.some((later) => later.isAccepted && !later.failure);
      const fellBack = delegation.mode === "self-audit";
      if (failure.kind === "call" && standing === "accepted") {
        report(failure.at, `This record ${failure.reason}, and ${quote(phase.name)} accepts it.`, {
          help: "A failed call cannot be accepted. Keep this record, and retry; or write `Acceptance Decision: rejected` and audit the phase yourself.",
        });
      } else if (!passed && !fellBack) {
        if (retries.some((later) => later.failure)) continue;
        report(
          failure.at,
          `This record ${failure.reason}, and ${quote(phase.name)} passes with no retry or fallback after it.`,
          {
            help: "Repair the work and record a passing retry, or fall back to `self-audit` with a `Delegation Override Reason`.",
            cause: standing === "accepted" ? undefined : `no accepted attempt ${phase.path}`,
          },
        );
      } else if (
        failure.kind === "verdict" &&
        !delegation.recordsRepair &&
        (passed || standing === "accepted")
      ) {
        const at = delegation.verification("Repair Performed After Verification")?.at ?? phase.at;
        report(
          at,
          `${quote(record.name)} ${failure.reason}, and this phase passes with no repair recorded.`,
          {
            help: "Say under `Repair Performed After Verification` what was changed before the work was checked again.",
          },
        );
      }
    }
  },
});
