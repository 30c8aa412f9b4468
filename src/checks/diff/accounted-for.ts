import { codeSpan, namesPath } from "../../markdown/citations";
import type { LineEdit } from "../../markdown/edits";
import type { Section } from "../../markdown/section";
import { Phase } from "../../model/recursive/phase";
import { isProductFile } from "../../model/recursive/run-diff";
import { listOf } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

const MOST_LISTED = 40;

function claimedInRows(phase: Phase): Set<string> | undefined {
  if (!phase.type.has("accounts-rows") || phase.statusRows.length === 0) return undefined;
  const claimed = new Set<string>();
  for (const row of phase.statusRows) {
    for (const { path } of row.field("Changed Files")?.citations ?? []) claimed.add(path);
  }
  return claimed;
}

function listing(audit: Section, paths: string[]): LineEdit {
  const insert = paths.map((path) => `- ${codeSpan(path)}`);
  const last = audit.entries.at(-1);
  const saysNone = last?.text === "none" && last.endLine === audit.endLine;
  return { line: audit.endLine + (saysNone ? 0 : 1), remove: Number(saysNone), insert };
}

/** With one requirement, there is no choice of where a file belongs. */
function addingToOnlyRow({ statusRows: [row, other], doc }: Phase, paths: string[]): LineEdit[] | undefined {
  const field = other ? undefined : row?.field("Changed Files");
  const line = doc.lines[(field?.at.line ?? 0) - 1] ?? "";
  const start = (field?.valueAt.column ?? 0) - 1;
  if (!field || field.isBlank || !line.startsWith(field.text, start) || /^\W*`R\d+ /.test(line))
    return undefined;
  const value = [...(field.isEmpty ? [] : [field.text]), ...paths.map(codeSpan)].join(", ");
  return [
    {
      line: field.at.line,
      remove: 1,
      insert: [line.slice(0, start) + value + line.slice(start + field.text.length)],
    },
  ];
}

export default defineRule({
  id: "diff/accounted-for",
  summary: "From the implementation on, each phase names every file that the run changed.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const audit = phase.type.has("accounts") ? phase.doc.section("Worktree Diff Audit") : undefined;
    const diff = audit && phase.anchor.diff;
    if (!audit || !diff) return;
    const { owns = [] } = phase.type.definition;
    const inRows = claimedInRows(phase);
    const rowsSection = phase.doc.section("Requirement Completion Status");
    const addenda = phase.run.addenda.filter(({ lock }) => lock?.intact);

    const gapFor = (path: string): "audit" | "rows" | undefined => {
      const isInRows = (): boolean =>
        !inRows ||
        !isProductFile(path) ||
        inRows.has(path) ||
        phase.statusRows.some((row) => namesPath(row.field("Changed Files")?.text ?? "", path));
      const gap = audit.names(path) ? (isInRows() ? undefined : "rows") : "audit";
      return gap && !addenda.some(({ doc }) => doc.body.names(path)) ? gap : undefined;
    };
    const gaps = { audit: [] as string[], rows: [] as string[], unknown: [] as string[] };
    for (const change of diff.changes) {
      const { path } = change;
      if (!isProductFile(path) && !owns.some((owned) => isWithin(path, owned))) continue;
      const gap = gapFor(path);
      // A rename is accounted for by its new name, which is a change of its own.
      if (!gap || diff.renamedTo(change)) continue;
      gaps[diff.originOf(change) === "unknown" && gap === "audit" ? "unknown" : gap].push(path);
    }

    const names = (paths: string[]): string => listOf(paths.sort(), "and", MOST_LISTED);
    const remedy = (how: string): string =>
      phase.isSealed
        ? "This phase is locked: name each path in a locked addendum (`recursive next --addendum`)."
        : how;
    if (gaps.audit.length > 0) {
      const also = inRows ? " and in the `Changed Files` of its requirement" : "";
      report(audit.at, `The run changed ${names(gaps.audit)}, which this audit does not name.`, {
        help: remedy(
          `List each exact path here${also}, or undo the change. \`recursive lint --fix\` lists them here.`,
        ),
        cause: `unaccounted ${gaps.audit.join()}`,
        fix: [listing(audit, gaps.audit)],
      });
    }
    if (gaps.rows.length > 0) {
      report(
        rowsSection?.at ?? audit.at,
        `The run changed ${names(gaps.rows)}, which no requirement lists in \`Changed Files\`.`,
        {
          help: remedy("Add each exact path to the row of the requirement that it serves."),
          cause: `unaccounted ${gaps.rows.join()}`,
          fix: addingToOnlyRow(phase, gaps.rows),
        },
      );
    }
    if (gaps.unknown.length > 0) {
      report(
        audit.at,
        `${names(gaps.unknown)} changed after the baseline in commits that do not touch this run, and cannot be attributed.`,
        {
          severity: "warning",
          help: "If they are this run's work, name them here or in an addendum. `recursive lock` counts them as the run's.",
          cause: "unattributed",
        },
      );
    }
  },
});
