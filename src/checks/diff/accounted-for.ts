import { codeSpan, namesPath } from "../../markdown/citations";
import { isProductFile } from "../../model/recursive/anchor";
import { Phase } from "../../model/recursive/phase";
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
      phase.lock
        ? "This phase is locked: name each path in a locked addendum (`recursive next --addendum`)."
        : how;
    if (gaps.audit.length > 0) {
      const also = inRows ? " and in the `Changed Files` of its requirement" : "";
      report(audit.at, `The run changed ${names(gaps.audit)}, which this audit does not name.`, {
        help: remedy(`List each exact path here${also}, or undo the change. Folders and globs do not count.`),
        cause: `unaccounted ${gaps.audit.join()}`,
        fix: [
          { line: audit.endLine + 1, remove: 0, insert: gaps.audit.map((path) => `- ${codeSpan(path)}`) },
        ],
      });
    }
    if (gaps.rows.length > 0) {
      report(
        rowsSection?.at ?? audit.at,
        `The run changed ${names(gaps.rows)}, which no requirement lists in \`Changed Files\`.`,
        {
          help: remedy("Add each exact path to the row of the requirement that it serves."),
          cause: `unaccounted ${gaps.rows.join()}`,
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
