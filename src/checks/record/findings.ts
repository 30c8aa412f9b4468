import { ActionRecord } from "../../model/recursive/action-record";
import { isGrounded, speaksOfPlan } from "../../model/recursive/prose";
import { defineRule } from "../rule";

export default defineRule({
  id: "record/findings",
  summary: "An accepted record has concrete findings or says that there are none, and ends in a verdict.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    const { findings, run } = record;
    if (!record.isAccepted || !findings || record.failure?.kind === "call") return;
    const { protocol } = run;
    if (!findings.entries.some((entry) => isGrounded(protocol, entry))) {
      report(
        findings.entries[0]?.at ?? findings.at,
        "These findings name no file, requirement or defect, and do not say that there is none.",
        {
          help: "Praise alone is rejected. Have the subagent say what it checked and what it found.",
          cause: `empty ${record.path} ${findings.title}`,
        },
      );
      return;
    }
    if (!record.verdict) {
      report(findings.at, "This record ends in no verdict.", {
        severity: "warning",
        help: "End the findings with the subagent's `Audit: PASS` or `Audit: FAIL`.",
      });
    }
    const isReview = !record.isImplementer && record.phase?.type.has("review");
    if (isReview && !speaksOfPlan(protocol, findings.text)) {
      report(findings.at, "This review speaks of neither the requirements nor the plan.", {
        severity: "warning",
        help: "Have the reviewer say for each requirement id whether the code meets it.",
      });
    }
  },
});
