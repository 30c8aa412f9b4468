import { Phase } from "../../model/recursive/phase";
import { countWords } from "../../model/recursive/prose";
import { defineRule } from "../rule";

export default defineRule({
  id: "audit/mode",
  summary: "The audit's mode agrees with whether subagents were available, and with the records.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const modeField = phase.field("Audit Execution Mode");
    if (!modeField) return;
    const { delegation } = phase;
    const availability = phase.choice("Subagent Availability");
    if (delegation.mode === "subagent" && availability === "unavailable") {
      report(
        modeField.valueAt,
        "The audit was made by a subagent, and subagents are recorded as unavailable.",
        {
          help: "Write `Audit Execution Mode: self-audit`, or correct `Subagent Availability`.",
        },
      );
    } else if (delegation.mode === "self-audit" && availability === "available") {
      const reason = phase.field("Delegation Override Reason");
      if (reason && (reason.isPlaceholder || (!reason.isEmpty && countWords(reason.text) > 2))) return;
      report(
        reason?.at ?? modeField.at,
        "Subagents were available and the phase audited itself, with no reason given.",
        {
          help: "Add `Delegation Override Reason:` with the concrete reason, or delegate the audit.",
        },
      );
    } else if (delegation.mode === "subagent" && phase.passes && delegation.accepted.length === 0) {
      // A list that is absent, or that names a missing or unreadable record, is reported on its own.
      const list = delegation.verification("Reviewed Action Records");
      if (
        !list ||
        list.isPlaceholder ||
        (!list.isEmpty &&
          delegation.attempts.every(({ record }) => !delegation.lists(record)) &&
          list.citations.some(({ certain }) => certain))
      )
        return;
      report(
        modeField.valueAt,
        "The audit passes as a subagent's, and no action record of this phase is accepted.",
        {
          help: "Record the subagent's passing work with `recursive action` and list it under `Reviewed Action Records`, or audit the phase yourself as `self-audit`.",
          cause: `no accepted attempt ${phase.path}`,
        },
      );
    }
  },
});
