import { type LintOptions, lint } from "../engine/lint";
import { applyEdits, type LineEdit } from "../markdown/edits";
import { groupBy } from "../model/collections";
import type { Finding, LintResult } from "../model/finding";
import { counted } from "../model/wording";
import { Disk } from "../snapshot/disk";
import { findRoot } from "../snapshot/root";
import { writeFile } from "./files";

const MOST_PASSES = 10;

/** The fixes of one file that do not touch the same lines. The rest wait for the next pass. */
function compatible(findings: Finding[]): LineEdit[][] {
  const taken = new Set<number>();
  return findings.flatMap(({ fix = [] }) => {
    const lines = fix.flatMap(({ line, remove }) =>
      Array.from({ length: Math.max(1, remove) }, (_, index) => line + index),
    );
    if (lines.some((line) => taken.has(line))) return [];
    for (const line of lines) taken.add(line);
    return [fix];
  });
}

/** Applies mechanical repairs to drafts until none is left. */
export function lintAndFix(options: LintOptions): LintResult {
  const root = findRoot(options.repoRoot, options.cwd ?? process.cwd());
  const files = new Set<string>();
  let repairs = 0;
  for (let pass = 0; ; pass++) {
    const checked = new Map<string, string>();
    const result = lint(options, {
      onRun(run) {
        for (const { path, doc, isFrozen } of run.artifacts) if (!isFrozen) checked.set(path, doc.saved);
      },
    });
    const fixable = groupBy(
      result.findings.filter(({ fix, file }) => fix && checked.has(file)),
      ({ file }) => file,
    );
    if (fixable.size === 0 || pass === MOST_PASSES) {
      const note = `Made ${counted(repairs, "repair")} in ${counted(files.size, "draft")}.`;
      return repairs > 0 ? { ...result, notes: [...result.notes, note] } : result;
    }
    for (const [file, findings] of fixable) {
      const saved = checked.get(file) ?? "";
      // Its author may have saved it again since it was read.
      if (new Disk(root).read(file).text !== saved) continue;
      const fixes = compatible(findings);
      writeFile(root, file, applyEdits(saved, fixes.flat()));
      repairs += fixes.length;
      files.add(file);
    }
  }
}
