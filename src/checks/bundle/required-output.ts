import { Bundle } from "../../model/recursive/bundle";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/required-output",
  summary: "A bundle asks for findings and a verdict.",
  severity: "warning",
  appliesTo: [Bundle],
  check({ doc, run }, report) {
    const section = doc.section("Required Output");
    if (!section || section.isEmpty) return;
    const wanted = { asksFindings: "findings", asksVerdict: "a verdict" };
    const lacking = Object.entries(wanted).filter(
      ([phrases]) => !run.protocol.phrases(phrases).occurIn(section.source),
    );
    if (lacking.length === 0) return;
    report(
      section.at,
      `The required output does not ask for ${lacking.map(([, name]) => name).join(" or ")}.`,
      {
        help: "Ask for `Findings ordered by severity` and for a last line of `Audit: PASS` or `Audit: FAIL`.",
      },
    );
  },
});
