import { nameKey } from "../../markdown/names";
import { Handoff } from "../../model/handoff/handoff";
import { rolesIn } from "../../model/handoff/roles";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const LINK = /\[[^\]]*\]\([^)]*\)|https?:\/\/\S+|`[^`\s]*[./][^`\s]*`|[\w./-]+\.md\b/g;
const LONGEST_LEAD_IN = 3;

function isBareLink(text: string): boolean {
  const rest = text.replace(LINK, "");
  return rest !== text && nameKey(rest).length <= LONGEST_LEAD_IN;
}

export default defineRule({
  id: "handoff/substance",
  summary: "A handoff says more than links, and each open decision has an owner.",
  severity: "warning",
  appliesTo: [Handoff],
  check(handoff, report) {
    const { protocol, data } = handoff.run;
    for (const name of ["Background", "Conclusion"]) {
      const field = handoff.field(name);
      if (!field || field.isEmpty || !field.values.every(isBareLink)) continue;
      report(
        field.at,
        `${quote(field.label)} holds only links; expected a summary that can be read on its own.`,
        {
          help: "Say in a sentence or two what the linked files establish.",
        },
      );
    }
    const open = handoff.field("Open points");
    const lines = open?.items.length ? open.items : open ? [{ at: open.valueAt, text: open.text }] : [];
    for (const { at, text } of lines) {
      const hasOwner =
        rolesIn(data, text).length > 0 ||
        protocol.phrases("owner").occurIn(text.replace(/(?:owner|负责人)\W*$/i, ""));
      if (hasOwner || !protocol.phrases("decision").occurIn(text)) continue;
      report(at, `The open decision ${quote(text)} names nobody who takes it.`, {
        help: "Add the role, as in `(owner: tech-lead)`.",
      });
    }
  },
});
