import { Phase } from "../../model/recursive/phase";
import { reportFalseClaims } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "diff/claims",
  summary: "Each file in a requirement's `Changed Files` is in the diff.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    if (!phase.type.has("built")) return;
    for (const row of phase.statusRows) {
      reportFalseClaims(phase.anchor, row.field("Changed Files"), report, `${row.id} claims a change to`);
    }
  },
});
