import { Bundle, PRIOR_EVIDENCE } from "../../model/recursive/bundle";
import { SKILL_MEMORY } from "../../model/recursive/shared-files";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/skill-memory",
  summary: "A bundle for delegated work cites the skill memory, where there is one.",
  severity: "warning",
  appliesTo: [Bundle],
  check(bundle, report) {
    const section = bundle.doc.section(PRIOR_EVIDENCE);
    if (!section || !bundle.isCurrent || bundle.phase?.delegation.mode === "self-audit") return;
    if (bundle.doc.body.names(SKILL_MEMORY) || !bundle.anchor.tree.kind(SKILL_MEMORY)) return;
    report(section.at, `The work is delegated, and this bundle does not cite ${quote(SKILL_MEMORY)}.`, {
      help: "Read it before delegating, and list it here.",
    });
  },
});
