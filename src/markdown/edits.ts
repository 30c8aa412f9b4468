/** Replaces whole lines, starting at `line` (from 1). Files are only ever changed this way. */
export interface LineEdit {
  line: number;
  remove: number;
  insert: string[];
}

/** Applies edits that do not overlap, and keeps the file's line ends and byte order mark. */
export function applyEdits(saved: string, edits: LineEdit[]): string {
  const mark = saved.startsWith("\uFEFF") ? "\uFEFF" : "";
  const newline = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  const lines: string[] = saved.slice(mark.length).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  // Last first, so that the line numbers of the others hold; edits at one line keep their order.
  for (const { line, remove, insert } of edits.toReversed().sort((a, b) => b.line - a.line)) {
    const before = Math.min(line - 1, lines.length) - 1;
    if (before >= 0 && !/[\r\n]$/.test(lines[before] ?? "")) lines[before] += newline;
    lines.splice(line - 1, remove, insert.map((text) => text + newline).join(""));
    if (insert.length === 0) lines.splice(line - 1, 1);
  }
  return mark + lines.join("");
}
