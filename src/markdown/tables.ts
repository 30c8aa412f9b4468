import type { Nodes, TableRow } from "mdast";
import type { Place } from "./place";
import { parseMarkdown } from "./remark.lazy";

export interface Cell {
  at: Place;
  text: string;
}

export interface Table {
  at: Place;
  header: Cell[];
  rows: Cell[][];
}

/** What every table has under its header. Remark decides whether it is one. */
export const DELIMITER_ROW = /\|(?<=-:?[ \t]{0,40}\|)(?:[ \t]*:?-|[ \t]*$)/m;

/** The tables among lines `from` up to `to` (zero-based). Remark is given only their paragraphs. */
export function readTables(file: string, lines: string[], from: number, to: number): Table[] {
  const tables: Table[] = [];
  for (let index = from + 1; index < to; index++) {
    if (!DELIMITER_ROW.test(lines[index] ?? "") || /[^ \t|:-]/.test(lines[index] ?? "")) continue;
    const first = index - 1;
    while (index < to && lines[index]?.includes("|")) index++;
    const rows = lines.slice(first, index);
    // A table inside a list item is indented, which on its own would make it code.
    const source = rows.map((row) => row.trimStart()).join("\n");
    const cellsOf = (row: TableRow): Cell[] =>
      row.children.map((cell) => {
        const start = (cell.children[0] ?? cell).position?.start ?? { line: 1, column: 1, offset: 0 };
        const end = cell.children.at(-1)?.position?.end.offset ?? start.offset;
        const margin = Math.max(0, rows[start.line - 1]?.search(/\S/) ?? 0);
        return {
          at: { file, line: first + start.line, column: margin + start.column },
          text: source.slice(start.offset, end).replaceAll("\\|", "|"),
        };
      });
    const visit = (node: Nodes): void => {
      if (node.type === "table") {
        const [header = [], ...body] = node.children.map(cellsOf);
        tables.push({ at: { file, line: first + 1, column: 1 }, header, rows: body });
      } else if ("children" in node) node.children.forEach(visit);
    };
    visit(parseMarkdown(source, "table"));
  }
  return tables;
}
