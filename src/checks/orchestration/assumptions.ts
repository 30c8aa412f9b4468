import { nameKey } from "../../markdown/names";
import { isEmptyValue } from "../../markdown/values";
import { saysNothing } from "../../model/orchestration/data";
import { Design } from "../../model/orchestration/documents";
import { outline } from "../../model/relations/items";
import { defineRule } from "../rule";

const CLAUSE_END = /[:;.]\**\s|[：；。（\n]|\s[-–—(]|—/;

export default defineRule({
  id: "orchestration/assumptions",
  summary: "Each cross-layer assumption has a reason and a place where it is verified.",
  severity: "error",
  appliesTo: [Design],
  check({ run: { protocol }, doc }, report) {
    const section = doc.section("Cross-Layer Assumptions");
    for (const { entry, body } of section ? outline(section, ({ bullet }) => bullet) : []) {
      const text = `${entry.text}\n${body.text}`;
      const target = protocol.phrases("verifyAt").find(text);
      if (!target && saysNothing(protocol, entry.text)) continue;
      const claim = text.slice(0, target?.index);
      const hasReason =
        claim.split(CLAUSE_END).filter((part) => nameKey(part)).length > 1 ||
        protocol.phrases("because").occurIn(claim);
      const place = target
        ? text
            .slice(target.index + target.text.length)
            .replace(/^[\s*_:：]+/, "")
            .trim()
        : "";
      const lacks = [hasReason ? [] : "reason", isEmptyValue(place) ? "verification target" : []].flat();
      if (lacks.length === 0) continue;
      report(entry.at, `This assumption has no ${lacks.join(" and no ")}.`, {
        help: "Write `- <claim>: <reason>; verify at <step or artifact>`. Where no later step can verify it, the target is the user.",
        cause: `unfilled ${entry.at.file}:${entry.at.line}`,
      });
    }
  },
});
