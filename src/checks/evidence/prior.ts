import { isPlaceholder } from "../../markdown/values";
import { Phase } from "../../model/recursive/phase";
import { countWords, opensWithNone } from "../../model/recursive/prose";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

const WORDS_IN_A_REASON = 3;

export default defineRule({
  id: "evidence/prior",
  summary: "Prior Recursive Evidence Reviewed cites what exists, or says why there is nothing.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const section = phase.section("Prior Recursive Evidence Reviewed");
    if (!section || section.entries.some(({ text }) => isPlaceholder(text))) return;
    const none = phase.run.protocol.phrases("noPriorEvidence");
    // "None: `.recursive/memory/domains/` is empty" does not claim to have read that path.
    const denials = section.entries.filter(({ text }) =>
      opensWithNone(phase.run.protocol, text, "noPriorEvidence"),
    );
    const cited = phase.anchor.paths
      .in(section)
      .filter(({ citation }) => !denials.some(({ at }) => at.line === citation.at.line))
      .filter(({ citation, state }) => state !== "absent" || citation.path.includes("/"));
    checkCitedPaths(phase.anchor, cited, report);
    if (cited.length > 0 || countWords(none.removeFrom(section.text)) >= WORDS_IN_A_REASON) return;
    report(section.at, "This section cites no earlier evidence, and gives no reason.", {
      help: "Cite the earlier runs or memory documents that were read, or write `None, because …`.",
      cause: `empty ${phase.path} ${section.title}`,
    });
  },
});
