import type { Entry } from "../../markdown/entries";
import { Field } from "../../markdown/field";
import { readRow } from "../../markdown/rows";
import { Section } from "../../markdown/section";
import type { Cell } from "../../markdown/tables";
import type { Mention } from "./ids";

/** A heading, list item or table row that starts with an id. */
export interface Item extends Mention {
  /** Its first line, without emphasis in front. */
  title: string;
  /** That and everything under it. */
  text: string;
  /** Set where it has a task box, or is a heading over task boxes. */
  done?: boolean;
  /** The lines under it. A table row has none. */
  body?: Section;
  field(name: string): Field | undefined;
}

/** The id that a text starts with, if it does. */
export type IdReader = (title: string) => string | undefined;

const titleOf = (text: string): string => text.replace(/^[\s*_`~[]+/, "");

export function headingItems(section: Section, idOf: IdReader): Item[] {
  return section.subsections.flatMap((body) => {
    const title = titleOf(body.title);
    const id = idOf(title);
    if (id === undefined) return [];
    const done = body.tasks.length > 0 ? body.tasks.every((task) => task.done) : undefined;
    return [
      {
        id,
        at: body.at,
        title,
        text: `${title}\n${body.text}`,
        done,
        body,
        field: (name) => body.field(name),
      },
    ];
  });
}

/** Each entry that is wanted, with the lines that are indented under it. Those are not offered themselves. */
export function outline(
  section: Section,
  wanted: (entry: Entry) => boolean,
): { entry: Entry; body: Section }[] {
  const { entries, document } = section;
  const found: { entry: Entry; body: Section }[] = [];
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    if (!entry || !wanted(entry)) continue;
    while ((entries[index + 1]?.indent ?? -1) > entry.indent) index++;
    const range = { from: entry.endLine, to: (entries[index] ?? entry).endLine };
    found.push({ entry, body: new Section(document, section.title, section.level, entry.at, [range]) });
  }
  return found;
}

export function listItems(
  section: Section,
  idOf: IdReader,
  accepts = (_entry: Entry): boolean => true,
): Item[] {
  const isItem = (entry: Entry): boolean => accepts(entry) && idOf(titleOf(entry.text)) !== undefined;
  return outline(section, isItem).map(({ entry, body }) => {
    const title = titleOf(entry.text);
    const field = (name: string): Field | undefined => body.field(name) ?? readRow(entry)?.field(name);
    return {
      id: idOf(title) ?? "",
      at: entry.at,
      title,
      text: `${title}\n${body.text}`,
      done: entry.done,
      body,
      field,
    };
  });
}

/** A row of a table, whose cells are asked for by the name of their column. */
export interface TableRow {
  cells: Cell[];
  /** Absent where the table has no such column. A cell that is left out reads as blank. */
  field(name: string): Field | undefined;
}

export function tableRows(section: Section): TableRow[] {
  const { vocabulary } = section.document;
  return section.tables.flatMap(({ at, header, rows }) => {
    const columns = new Map<string, number | undefined>();
    const columnOf = (name: string): number | undefined => {
      if (!columns.has(name)) {
        columns.set(name, vocabulary.select(name, [...header.keys()], (index) => header[index]?.text)[0]);
      }
      return columns.get(name);
    };
    return rows.map((cells) => ({
      cells,
      field(name) {
        const column = columnOf(name);
        if (column === undefined) return undefined;
        const cell = cells[column] ?? { at: cells[0]?.at ?? at, text: "" };
        return new Field(name, cell.at, cell.at, cell.text, cell.text);
      },
    }));
  });
}

export function rowItems(section: Section, idOf: IdReader): Item[] {
  return tableRows(section).flatMap(({ cells: [first, ...rest], field }) => {
    const title = titleOf(first?.text ?? "");
    const id = idOf(title);
    if (!first || id === undefined) return [];
    return [{ id, at: first.at, title, text: [title, ...rest.map(({ text }) => text)].join(" | "), field }];
  });
}

/** The items of one form only, since a list or a table beside headings is a summary of them. */
export function itemsIn(section: Section, idOf: IdReader): Item[] {
  const isListed = (entry: Entry): boolean => entry.bullet || entry.label !== undefined || !!readRow(entry);
  for (const read of [headingItems, (one: Section) => listItems(one, idOf, isListed), rowItems]) {
    const items = read(section, idOf);
    if (items.length > 0) return items;
  }
  return [];
}
