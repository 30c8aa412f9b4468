import type { Document } from "../../markdown/document";
import { bareKey, nameKey, nearest } from "../../markdown/names";
import type { Section } from "../../markdown/section";
import { linksIn } from "../../model/orchestration/links";
import { groundsOf } from "../../model/orchestration/past";
import { Plan } from "../../model/orchestration/plan";
import { TaskFile } from "../../model/orchestration/task-file";
import { passagesOf } from "../../model/relations/declared";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

const NAME_END = /[(),，、（）>/→`]|\s[-–—]+\s/;

/** A section may be cited by its number, by part of its heading, or by a label or id that opens a line. */
function hasSection({ headings, proseLines }: Document, name: string): boolean {
  const key = nameKey(name);
  const fits = ({ title }: Section): boolean =>
    nameKey(title).includes(key) ||
    (bareKey(title).length > 1 && key.startsWith(bareKey(title)) && /\d|\band\b/.test(name));
  return (
    headings.some(fits) || proseLines.some((line) => nameKey(line.replace(/\[[ xX]\]/, "")).startsWith(key))
  );
}

export default defineRule({
  id: "orchestration/sources",
  summary: "The documents and sections that a task cites exist.",
  severity: "error",
  appliesTo: [Plan, TaskFile],
  check(document, report) {
    const { run } = document;
    if (!run.plan?.isCurrent) return;
    const passages =
      document instanceof Plan
        ? document.tasks.flatMap((task) => passagesOf(task.field("Source")))
        : (document.doc.section("Governing Sources")?.entries ?? []);
    const { grounds, certain } = groundsOf(run);
    const severity = certain ? undefined : "warning";
    const listed = new Set(run.plan.links.map(({ written }) => nameOf(written)));
    for (const { text, at } of passages) {
      let cited: Document | undefined;
      for (const part of text.split(/(?=§)|[;；]/)) {
        const name = part.startsWith("§") ? part.slice(1).split(NAME_END, 1)[0]?.trim() : undefined;
        if (name && cited && !hasSection(cited, name)) {
          const near = nearest(name, cited.headings, ({ title }) => title);
          report(at, `${quote(nameOf(cited.path))} has no section ${quote(name)}.`, {
            help: near ? `Did you mean ${quote(near.title)}?` : "Cite the heading as the document gives it.",
            severity,
            cause: `section ${cited.path} ${name}`,
          });
        }
        const links = linksIn(run.catalog, { text: part, at });
        // A document that is named without its path, as in `PRD § Goals`, is not looked up.
        const tail = name === undefined ? part : part.slice(part.indexOf(name) + name.length);
        const last = links.at(-1);
        if (last || /[\p{L}]/u.test(tail.replace(/\bAC\S*/g, ""))) cited = grounds.get(last?.path ?? "");
        for (const { path, written, kind } of links) {
          if (path || listed.has(nameOf(written))) continue;
          report(at, `The source ${quote(written)} does not exist.`, {
            help: "Cite one of the plan's governing documents.",
            severity: run.state === "closed" ? "warning" : undefined,
            cause: `missing ${kind} ${nameOf(written)}`,
          });
        }
      }
    }
  },
});
