import { codeSpan } from "../../markdown/citations";
import { Phase } from "../../model/recursive/phase";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "addenda/cited",
  summary: "A phase cites the addenda of its inputs, and its own upstream-gap addenda.",
  severity: "error",
  appliesTo: [Phase],
  check(phase, report) {
    const addenda = phase.effectiveAddenda;
    if (addenda.length === 0) return;
    const inputs = phase.field("Inputs");
    const titles = phase.isAudited ? ["Effective Inputs Re-read", "Earlier Phase Reconciliation"] : [];
    const sections = titles.flatMap((title) => phase.doc.section(title) ?? []);
    const places = [
      ...(inputs ? [{ name: "Inputs", at: inputs.at, text: inputs.text }] : []),
      ...sections.map(({ title, at, source }) => ({ name: title, at, text: source })),
    ];
    const lacking = places.filter(({ text }) => addenda.some(({ name }) => !text.includes(name)));
    const uncited = addenda.filter(({ name }) => lacking.some(({ text }) => !text.includes(name)));
    if (!lacking[0]) return;
    // Listing an input is a fact. Saying that it was read again is the author's claim.
    const toList = addenda.filter(({ name }) => inputs && !inputs.text.includes(name));
    const isList = inputs?.items.length && toList.length > 0;
    report(
      lacking[0].at,
      `${listOf(uncited.map(({ name }) => `addenda/${name}`))} must be cited under ${listOf(lacking.map(({ name }) => name))}.`,
      {
        help: "An addendum amends this phase's inputs: read it, and cite its path in each of those places.",
        fix: isList
          ? [
              {
                line: inputs.endLine + 1,
                remove: 0,
                insert: toList.map(({ path }) => `- ${codeSpan(`/${path}`)}`),
              },
            ]
          : undefined,
      },
    );
  },
});
