import { type Citation, codeSpansIn, findCitations, namesPath } from "./citations";
import type { Document } from "./document";
import { type Entry, readEntries } from "./entries";
import { Field, fieldAt } from "./field";
import { nameKey } from "./names";
import type { Place } from "./place";
import { type Row, readRow } from "./rows";
import { DELIMITER_ROW, readTables, type Table } from "./tables";
import { isEmptyValue } from "./values";

/** Lines `from` up to `to`, zero-based. */
export interface LineRange {
  from: number;
  to: number;
}

/** A heading with everything under it, subsections included. Each part is read when first asked for. */
export class Section {
  #entries?: Entry[];
  #text?: string;
  #source?: string;
  #citations?: Citation[];
  #citedPaths?: Set<string>;
  #named?: Map<string, boolean>;
  #rows?: Row[];
  #tables?: Table[];
  #fields?: Map<string, Field[]>;
  #mayHaveTables?: boolean;
  #labelled?: number[];

  constructor(
    readonly document: Document,
    readonly title: string,
    readonly level: number,
    readonly at: Place,
    /** More than one where a heading is repeated and its sections are read together. */
    readonly ranges: LineRange[],
  ) {}

  get entries(): Entry[] {
    this.#entries ??= this.#overRanges((from, to) =>
      readEntries(this.document.path, this.document.proseLines, from, to),
    );
    return this.#entries;
  }

  /** The prose, without code blocks, comments and quotes. */
  get text(): string {
    this.#text ??= this.#slice(this.document.prose);
    return this.#text;
  }

  /** What a reader sees: the prose with its code blocks and quotes, without comments. */
  get source(): string {
    this.#source ??= this.#slice(this.document.shown);
    return this.#source;
  }

  #slice(text: string): string {
    const { document } = this;
    const parts = this.ranges.map(({ from, to }) =>
      text.slice(document.offsetOf(from), Math.max(0, document.offsetOf(to) - 1)),
    );
    return parts.length === 1 ? (parts[0] ?? "") : parts.join("\n");
  }

  #overRanges<T>(read: (from: number, to: number) => T[]): T[] {
    const [only, second] = this.ranges;
    return only && !second ? read(only.from, only.to) : this.ranges.flatMap(({ from, to }) => read(from, to));
  }

  /** The last line that is not blank. */
  get endLine(): number {
    const { from, to } = this.ranges.at(-1) ?? { from: 0, to: 0 };
    let line = to;
    while (line > from && this.document.lines[line - 1]?.trim() === "") line--;
    return line;
  }

  get hasCode(): boolean {
    return this.document.codeBlocks.some(({ at }) => this.contains(at));
  }

  /** Nothing is written here, not even `none`. */
  get isBlank(): boolean {
    return !/^(?!#)[ \t*+-]*[^\s*+-]/m.test(this.text) && !this.hasCode;
  }

  /** Blank, or only `none`, `n/a`, placeholders and labels with nothing after them. */
  get isEmpty(): boolean {
    return (
      this.entries.every((entry) => isEmptyValue(entry.text) || entry.label?.value === "") && !this.hasCode
    );
  }

  contains({ line }: Place): boolean {
    return this.ranges.some(({ from, to }) => line > from && line <= to);
  }

  get tasks(): Entry[] {
    return this.entries.filter((entry) => entry.done !== undefined);
  }

  get rows(): Row[] {
    this.#rows ??= this.entries.map(readRow).filter((row) => row !== undefined);
    return this.#rows;
  }

  get tables(): Table[] {
    this.#tables ??= this.#overRanges((from, to) =>
      readTables(this.document.path, this.document.proseLines, from, to),
    );
    return this.#tables;
  }

  /** What may be paths in the prose. */
  get citations(): Citation[] {
    this.#citations ??= this.entries.flatMap((entry) => findCitations(entry.text, entry.at));
    return this.#citations;
  }

  /** Whether this exact path is named here, code blocks included. */
  names(path: string): boolean {
    this.#named ??= new Map();
    let answer = this.#named.get(path);
    if (answer === undefined) {
      answer = this.#searchFor(path);
      this.#named.set(path, answer);
    }
    return answer;
  }

  #searchFor(path: string): boolean {
    // Searching the text once per path would be quadratic in a list of thousands.
    if (this.source.length > 4000) {
      this.#citedPaths ??= codeSpansIn(this.source);
      if (this.#citedPaths.has(path)) return true;
    }
    return namesPath(this.source, path);
  }

  get subsections(): Section[] {
    return this.document.headings.filter(
      (heading) => heading.level > this.level && this.contains(heading.at),
    );
  }

  subsection(name: string): Section | undefined {
    return mergeSections(this.document.vocabulary.select(name, this.subsections, (one) => one.title, true));
  }

  field(name: string): Field | undefined {
    return this.fields(name)[0];
  }

  /** Every field with this label or an alias of it, as a line or as a row of a two-column table. */
  fields(name: string): Field[] {
    this.#fields ??= new Map();
    let fields = this.#fields.get(name);
    if (!fields) {
      fields = this.#fieldsInLines(name);
      this.#mayHaveTables ??= DELIMITER_ROW.test(this.text);
      if (this.#mayHaveTables)
        fields = [...fields, ...this.#fieldsInTables(name)].sort((a, b) => a.at.line - b.at.line);
      this.#fields.set(name, fields);
    }
    return fields;
  }

  #fieldsInLines(name: string): Field[] {
    const { vocabulary } = this.document;
    if (this === this.document.body && !vocabulary.loose && this.document.header !== this)
      return this.#fieldsInParts(name);
    const { entries } = this;
    if (!this.#labelled) {
      this.#labelled = [];
      for (let index = 0; index < entries.length; index++)
        if (entries[index]?.label) this.#labelled.push(index);
    }
    const keys = vocabulary.keysOf(name);
    const indexes = vocabulary.loose
      ? vocabulary.select(name, this.#labelled, (index) => entries[index]?.label?.name)
      : this.#labelled;
    const fields: Field[] = [];
    for (const index of indexes) {
      if (!vocabulary.loose && !keys.includes(entries[index]?.label?.key ?? "")) continue;
      const field = fieldAt(entries, index, vocabulary.labelsIn(this.title));
      if (field) fields.push(field);
    }
    return fields;
  }

  /** A search of the whole file reads only the sections that mention the label. */
  #fieldsInParts(name: string): Field[] {
    const { header, headings, vocabulary } = this.document;
    if (!vocabulary.mayBeLabelIn(this.text, name)) return [];
    const parts = [header];
    for (const heading of headings)
      if (heading.level > 1 && !parts.at(-1)?.contains(heading.at)) parts.push(heading);
    return parts.flatMap((part) =>
      vocabulary.mayBeLabelIn(part.text, name) ? part.#fieldsInLines(name) : [],
    );
  }

  #fieldsInTables(name: string): Field[] {
    const { vocabulary } = this.document;
    const keys = vocabulary.keysOf(name);
    const mayHoldIt = ({ text }: Entry): boolean => {
      const firstCell = text.includes("|") ? /^\|?([^|]{1,80})\|/.exec(text)?.[1] : undefined;
      return firstCell !== undefined && keys.some((key) => nameKey(firstCell).includes(key));
    };
    if (!this.entries.some(mayHoldIt)) return [];
    const pairs = this.tables.flatMap(({ header, rows }) => (header.length === 2 ? [header, ...rows] : []));
    return vocabulary
      .select(name, pairs, ([label]) => label?.text)
      .flatMap(([label, value]) => {
        const text = value?.text.replace(/<br\s*\/?>/g, ", ") ?? "";
        return label ? [new Field(label.text, label.at, (value ?? label).at, text, text)] : [];
      });
  }
}

export function mergeSections(sections: Section[]): Section | undefined {
  const [first] = sections;
  if (!first || sections.length === 1) return first;
  const ranges: LineRange[] = [];
  for (const range of sections.flatMap((section) => section.ranges)) {
    if (range.from >= (ranges.at(-1)?.to ?? 0)) ranges.push(range);
  }
  return new Section(first.document, first.title, first.level, first.at, ranges);
}
