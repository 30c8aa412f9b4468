import { HandoffRun } from "../../model/handoff/run";
import { quote } from "../../model/wording";
import { filesUnder, nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/adr",
  summary: "An architecture design rests on a decision record, or says that it needs none.",
  severity: "error",
  appliesTo: [HandoffRun],
  check(run, report) {
    const design = run.document("arch-design");
    if (!design) return;
    const { snapshot, protocol, data } = run;
    const records = [
      ...data.adrFolders.flatMap((folder) => filesUnder(snapshot, folder)),
      ...run.files.filter((path) => /^adr/i.test(nameOf(path))),
    ];
    const numbers = new Set(records.map((path) => Number(/\d+/.exec(nameOf(path))?.[0])));
    const cited = run.documents.flatMap(({ doc, path }) =>
      doc.shownLines.flatMap((text, index) =>
        [...text.matchAll(/\bADR[-_ /]?(\d+)/gi)].map(({ 0: id, 1: number, index: start }) => ({
          id,
          isDefined: numbers.has(Number(number)) || text.startsWith("#"),
          at: { file: path, line: index + 1, column: start + 1 },
        })),
      ),
    );
    if (cited.some(({ isDefined }) => isDefined)) return;
    if (run.documents.some(({ doc }) => protocol.phrases("no-adr").occurIn(doc.body.source))) return;
    if (records.some((path) => path.includes(run.slug) || snapshot.read(path).text?.includes(run.slug)))
      return;
    if (design.blanks.length > 0) return;
    const help = `Write \`${data.adrFolders[0]}/ADR-<NNN>-<slug>.md\` and cite it, or say \`No ADR is needed\` (\`无需 ADR\`) and why.`;
    const first = cited.find(({ at }) => at.file === design.path) ?? cited[0];
    if (!first)
      report(design.at, "This design has no decision record: the task cites none, and none names the task.", {
        help,
      });
    else
      report(
        first.at,
        `${quote(first.id)} is cited, and ${data.adrFolders[0]}/ holds no record with that number.`,
        { help, severity: "warning" },
      );
  },
});
