import { isEmptyValue } from "../../markdown/values";
import { UiSpec } from "../../model/orchestration/documents";
import { governingLines } from "../../model/orchestration/links";
import { Plan } from "../../model/orchestration/plan";
import { repeats } from "../../model/relations/ids";
import { tableRows } from "../../model/relations/items";
import { quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

function checkListed({ run, tasks, links, doc }: Plan, report: Report): void {
  const task = tasks.find(({ lane }) => lane === "frontend");
  const cited = [...links, ...run.designs.flatMap((design) => design.links)];
  if (!task || run.members["ui-spec"].length > 0 || cited.some(({ kind }) => kind === "ui-spec")) return;
  const line = governingLines(run.catalog, doc).find(({ kind }) => kind === "ui-spec");
  if (line && !isEmptyValue(line.text)) return;
  report(
    (line ?? task.field("Executor lane") ?? task).at,
    `${quote(task.id)} is frontend work, and no UI Spec governs it.`,
    {
      help: "Add `- UI Spec: <path>` to the governing documents, or `- UI Spec: N/A — <why no UI decision is open>`.",
    },
  );
}

function checkSpec(spec: UiSpec, report: Report): void {
  const { run, doc } = spec;
  const components = doc.headings.flatMap(({ title, at }) => {
    const name = /^\s*[:：](.+)/.exec(run.protocol.phrases("component").after(title) ?? "")?.[1]?.trim();
    return name ? [{ name, at }] : [];
  });
  for (const { first, repeat } of repeats(components, ({ name }) => name)) {
    report(repeat.at, `The component ${quote(repeat.name)} also has the heading on line ${first.at.line}.`, {
      help: "Tasks cite a component by its heading, so merge the two or rename one.",
    });
  }
  const section = run.isBuiltUpon(spec) ? doc.section("Open Items") : undefined;
  for (const { cells } of section ? tableRows(section) : []) {
    const [id] = cells;
    const isSettled = cells.some(({ text }) => run.protocol.phrases("settled").occurIn(text));
    if (!id || !/^[*`]*TBD-\d/.test(id.text) || isSettled) continue;
    report(id.at, `${quote(id.text)} is still open, and a design already rests on this UI Spec.`, {
      help: "Settle it, then remove the row or mark it `resolved`.",
    });
  }
}

export default defineRule({
  id: "orchestration/ui-spec",
  summary:
    "Frontend work rests on a UI Spec whose components can be told apart and whose open items are settled.",
  severity: "warning",
  appliesTo: [Plan, UiSpec],
  check(document, report) {
    if (document instanceof Plan) checkListed(document, report);
    else checkSpec(document, report);
  },
});
