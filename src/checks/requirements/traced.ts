import { Phase } from "../../model/recursive/phase";
import { idsNamedIn } from "../../model/recursive/requirements";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "requirements/traced",
  summary: "From phase 1 on, Traceability names every requirement.",
  severity: "error",
  appliesTo: [Phase],
  check(phase, report) {
    const section = phase.type.has("setup") ? undefined : phase.doc.section("Traceability");
    if (!section) return;
    const isNamed = idsNamedIn(section.text);
    const missing = phase.run.requirementIds.filter((id) => !isNamed(id));
    if (missing.length === 0) return;
    report(section.at, `\`Traceability\` does not name ${listOf(missing, "or", 40)}.`, {
      help: `Add a line such as \`- ${missing[0]} -> <where this phase deals with it>\`.`,
      cause: `untraced ${missing.join()}`,
    });
  },
});
