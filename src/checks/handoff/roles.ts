import { Handoff } from "../../model/handoff/handoff";
import { rolesIn, specialistIn } from "../../model/handoff/roles";
import { listOf, quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

function checkSide(
  handoff: Handoff,
  side: string,
  inName: string | undefined,
  fields: string[],
  report: Report,
): void {
  const { data, protocol } = handoff.run;
  const mentions = [
    ...(inName ? [{ where: "the file's name", at: handoff.at, text: inName }] : []),
    ...fields.flatMap((name) => {
      const field = handoff.field(name);
      if (!field || field.isEmpty || (handoff.isDraft && protocol.phrases("pending").occurIn(field.text)))
        return [];
      const heading = handoff.doc.section(name)?.subsections.map(({ title }) => title) ?? [];
      return [{ where: quote(field.label), at: field.valueAt, text: [...heading, field.text].join("\n") }];
    }),
  ].map((mention) => ({ ...mention, roles: rolesIn(data, mention.text) }));
  const unknown = mentions.find(({ roles }) => roles.length === 0);
  if (unknown) {
    const specialist = specialistIn(data, unknown.text);
    const message = specialist
      ? `The ${side} in ${unknown.where} is the specialist ${quote(specialist)}; only roles send and accept handoffs.`
      : `The ${side} in ${unknown.where} is ${quote(unknown.text)}, which names no role.`;
    const help = specialist
      ? "Name the role that called the specialist, and put its conclusion in that role's output."
      : `The roles are ${listOf(Object.keys(data.roles))}.`;
    report(unknown.at, message, { help });
    return;
  }
  const [first, ...others] = mentions;
  const other = others.find(({ roles }) => !roles.some((role) => first?.roles.includes(role)));
  if (!first || !other) return;
  report(
    other.at,
    `The ${side} is ${listOf(other.roles)} in ${other.where}, and ${listOf(first.roles)} in ${first.where}.`,
    {
      help: "Name the same role in both.",
    },
  );
}

export default defineRule({
  id: "handoff/roles",
  summary: "Sender and receiver are roles, never specialists, and the same wherever the handoff names them.",
  severity: "error",
  appliesTo: [Handoff],
  evenInDrafts: true,
  check(handoff, report) {
    checkSide(handoff, "sender", handoff.named?.from, ["role"], report);
    checkSide(handoff, "receiver", handoff.named?.to, ["accepted_by", "Next role"], report);
  },
});
