import { applyEdits } from "../markdown/edits";
import { UsageError } from "../snapshot/errors";

type Marks = readonly [start: string, end: string];

function find(text: string, [start, end]: Marks): { line: number; remove: number } | undefined {
  const lines = text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const [from, to] = [lines.indexOf(start), lines.indexOf(end)];
  if (from < 0 && to < 0) return undefined;
  if (from < 0 || to < from)
    throw new UsageError(`The lines "${start}" and "${end}" do not form a pair. Restore or remove them.`);
  return { line: from + 1, remove: to - from + 1 };
}

/** Puts our lines between two marks, and leaves the rest of a user's file alone. A new block goes at `line`. */
export function withMarkedBlock(text: string, marks: Marks, lines: string[], line?: number): string {
  const block = [marks[0], ...lines, marks[1]];
  const existing = find(text, marks);
  if (existing) return applyEdits(text, [{ ...existing, insert: block }]);
  const gap = line === undefined && text.trim() !== "" ? [""] : [];
  return applyEdits(text, [
    { line: line ?? text.split(/\r\n?|\n/).length + 1, remove: 0, insert: [...gap, ...block] },
  ]);
}

export function withoutMarkedBlock(text: string, marks: Marks): string {
  const existing = find(text, marks);
  return existing ? applyEdits(text, [{ ...existing, insert: [] }]) : text;
}
