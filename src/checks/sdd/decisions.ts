import { isEmptyValue } from "../../markdown/values";
import { Plan } from "../../model/sdd/plan";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/decisions",
  summary: "Each ratified decision has its point, its conclusion and its reason.",
  severity: "error",
  appliesTo: [Plan],
  check({ decisions, conventions, run }, report) {
    for (const { at, name, lead, values, text } of decisions) {
      // The point may stand without its label, as in `**D1**: …`.
      const point = values.get("decision") ?? `${name}${lead}`.trim();
      const missing = (["decision", "conclusion", "reason"] as const).filter((label) =>
        isEmptyValue(label === "decision" ? point : (values.get(label) ?? "")),
      );
      if (missing.length > 0) {
        report(
          at,
          `This ratified decision gives no ${missing.map((label) => conventions.named(label)).join(" and no ")}.`,
          {
            help: "Write `- **Decision**: …`, with `- Conclusion: …` and `- Reason: …` under it.",
          },
        );
      }
      const silencing = run.protocol.phrases("silencing").find(text);
      if (silencing) {
        report(at, `This ratified decision tells reviewers to stay silent: ${quote(silencing.text)}.`, {
          help: "State only what was decided and why.",
          severity: "warning",
        });
      }
    }
  },
});
