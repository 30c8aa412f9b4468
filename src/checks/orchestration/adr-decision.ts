import { textOf } from "../../model/journal/paths";
import { OrchestrationRun } from "../../model/orchestration/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/adr-decision",
  summary: "An ADR's status is what the user decided.",
  severity: "error",
  appliesTo: [OrchestrationRun],
  check({ adrs, journal }, report) {
    // Later work may supersede or overturn the decisions of a finished run.
    if (!journal.isSound || journal.isFinished) return;
    for (const { path, status } of adrs) {
      const approval = journal.replay.past.where("approval", "artifacts[].path", path).at(-1);
      const isOwn = journal.replay.past.where("call", "artifacts[].path", path).length > 0;
      if (!isOwn || !status?.value || status.value === "Superseded" || status.value === "Deprecated")
        continue;
      const expected = !approval ? "Proposed" : approval.decision === "approved" ? "Accepted" : "Rejected";
      if (status.value === expected) continue;
      const why = approval
        ? `the user ${textOf(approval.decision)} it (event ${approval.seq} of the journal)`
        : "the journal has no decision of the user";
      report(status.at, `The status is ${quote(status.value)}, and ${why}; expected ${quote(expected)}.`, {
        help: approval
          ? `Write ${quote(expected)}.`
          : "Write `Proposed` until an `approval` with the gate `adr` is recorded.",
      });
    }
  },
});
