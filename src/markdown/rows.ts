import { type Entry, ROW_START } from "./entries";
import { Field } from "./field";
import { nameKey } from "./names";
import type { Place } from "./place";
import { unquote } from "./values";

/** `R1 | Key: value | Key: value`. */
export class Row {
  #byKey?: Map<string, Field>;

  constructor(
    readonly id: string,
    readonly at: Place,
    readonly fields: Field[],
    /** Cells that are no `Key: value` and follow none. */
    readonly strayCells: string[],
  ) {}

  field(name: string): Field | undefined {
    this.#byKey ??= new Map(this.fields.toReversed().map((field) => [nameKey(field.label), field]));
    return this.#byKey.get(nameKey(name));
  }
}

const CELL = /(?:[^`|｜]+|`[^`]*`|`)*/y;
const CELL_KEY = /^\s*(?:\*\*|__)?([A-Za-z][A-Za-z -]{0,39}?)(?:\*\*|__)? ?(?:：|:(?![/\\]))(?:\*\*|__)?\s*/;

/** Splits at bars outside code spans. A bar that no key follows is part of the value before it. */
export function readRow(entry: Entry): Row | undefined {
  if (!ROW_START.test(entry.text)) return undefined;
  const text = unquote(entry.text);
  const start = entry.text.indexOf(text);
  const cells: { from: number; to: number }[] = [];
  let from = 0;
  while (from <= text.length) {
    CELL.lastIndex = from;
    const index = from + (CELL.exec(text)?.[0].length ?? 0);
    const last = cells.at(-1);
    if (last && cells.length > 1 && !CELL_KEY.test(text.slice(from, index))) {
      if (text.slice(from, index).trim() !== "") last.to = index;
    } else cells.push({ from, to: index });
    from = index + 1;
  }

  const fields: Field[] = [];
  const strayCells: string[] = [];
  const placeOf = (offset: number): Place =>
    entry.endLine === entry.at.line ? { ...entry.at, column: entry.at.column + start + offset } : entry.at;
  for (const cell of cells.slice(1)) {
    const source = text.slice(cell.from, cell.to);
    const key = CELL_KEY.exec(source);
    if (!key) {
      strayCells.push(source.trim());
      continue;
    }
    const value = source.slice(key[0].length).trim();
    const at = placeOf(cell.from + source.search(/\S/));
    fields.push(new Field(key[1] ?? "", at, placeOf(cell.from + key[0].length), value, value));
  }
  const id = text.slice(0, cells[0]?.to).replace(/[`*_\s]/g, "");
  return new Row(id.toUpperCase(), entry.at, fields, strayCells);
}
