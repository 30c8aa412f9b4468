import type { Entry } from "../../markdown/entries";
import { Bundle } from "../../model/recursive/bundle";
import { countWords, namesFileOrRequirement } from "../../model/recursive/prose";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const WORDS_IN_A_QUESTION = 2;

export default defineRule({
  id: "bundle/questions",
  summary: "A bundle asks at least one concrete question.",
  severity: "error",
  appliesTo: [Bundle],
  check({ doc, run }, report) {
    const section = doc.section("Audit Questions");
    if (!section || section.isEmpty) return;
    const vague = run.protocol.phrases("vague");
    const isConcrete = (entry: Entry): boolean =>
      namesFileOrRequirement(entry) || countWords(vague.removeFrom(entry.text)) >= WORDS_IN_A_QUESTION;
    const [first] = section.entries;
    if (!first || section.entries.some(isConcrete)) return;
    report(first.at, `${quote(first.text)} asks nothing concrete, and no other question does.`, {
      help: "Ask about a requirement, a file or a risk, such as `Does the retry loop meet R2 when the call times out?`",
    });
  },
});
