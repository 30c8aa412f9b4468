import { isPlaceholder } from "../../markdown/values";
import { Phase } from "../../model/recursive/phase";
import { opensWithNone } from "../../model/recursive/prose";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "audit/no-open-gaps",
  summary: "An audit passes only when Gaps Found opens by saying that there are none.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const section = phase.section("Gaps Found");
    if (!section || phase.gate("Audit")?.value !== "PASS") return;
    const { protocol } = phase.run;
    const first = section.entries.find(({ label }) => label?.value !== "");
    if (first && isPlaceholder(first.text)) return;
    const statements = first
      ? [first.text, /gaps?$|缺口|差距/i.test(first.label?.name ?? "") ? (first.label?.value ?? "") : ""]
      : [];
    const isTakenBack =
      first !== undefined &&
      protocol.phrases("stillOpen").occurIn(first.text) &&
      !/\b(?:no|none|nothing)\b[^.;,]*\b(?:open|unresolved|unmet)/i.test(first.text);
    if (!isTakenBack && statements.some((text) => opensWithNone(protocol, text, "noGaps"))) return;
    const found = first ? `opens with ${quote(first.text)}` : "is empty";
    report(first?.at ?? section.at, `The audit says PASS, and \`Gaps Found\` ${found}.`, {
      help: "Repair each gap, move it to `Repair Work Performed`, and open this section with `None.` Until then, write `Audit: FAIL`.",
      cause: `empty ${phase.path} Gaps Found`,
    });
  },
});
