import { isPlaceholder } from "../../markdown/values";
import { Phase } from "../../model/recursive/phase";
import { openCriticalFindings } from "../../model/recursive/prose";
import { verdictOf } from "../../model/recursive/verdict";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "review/verdict",
  summary: "The review's Verdict is one explicit choice, and agrees with its audit.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const section = phase.section("Verdict");
    if (!section || section.entries.some(({ text }) => isPlaceholder(text))) return;
    const { protocol } = phase.run;
    const verdict = verdictOf(protocol, section.entries);
    if (!verdict) {
      report(section.at, "The review gives no single, explicit verdict.", {
        help: "Write one of `APPROVED`, `APPROVED WITH NOTES` and `CHANGES REQUIRED`, or tick exactly one box.",
        cause: `empty ${phase.path} Verdict`,
      });
    }
    if (phase.gate("Audit")?.value !== "PASS") return;
    const help = "Repair the code and have it reviewed again. Until then, write `Audit: FAIL`.";
    if (verdict?.passes === false) {
      report(verdict.entry.at, `The review's verdict is ${quote(verdict.words)}, and the audit says PASS.`, {
        help,
      });
      return;
    }
    const issues = phase.section("Issues Found");
    const [critical] = issues ? openCriticalFindings(protocol, issues) : [];
    if (critical && !isPlaceholder(critical.text)) {
      report(critical.at, `The audit says PASS, and this critical issue is open: ${quote(critical.text)}.`, {
        help: `${help} If it is repaired, say \`Fixed:\` and how.`,
      });
    }
  },
});
