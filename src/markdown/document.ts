import { type Block, blankOut, findBlocks } from "./blocks";
import { type Entry, readEntries } from "./entries";
import type { Field } from "./field";
import { nameKey } from "./names";
import { type Place, startOf } from "./place";
import { mergeSections, Section } from "./section";
import { Vocabulary } from "./vocabulary";

export interface CodeBlock {
  at: Place;
  /** The block as written, fences included. */
  source: string;
}

const HEADING = /^ {0,3}(#{1,6})(?:[ \t\u00a0\u3000]+|$)/;
const PLAIN = new Vocabulary();

/** A Markdown file, read as sections, fields, rows and tasks with their positions. */
export class Document {
  /** With LF line ends and no byte order mark. */
  readonly text: string;
  readonly lines: string[];
  /** The text with code blocks, comments and quotes blanked out. */
  readonly prose: string;
  readonly proseLines: string[];
  /** The text with only comments blanked out. */
  readonly shown: string;
  readonly headings: Section[] = [];
  /** What comes before the first heading of level 2 or deeper, frontmatter included. */
  readonly header: Section;
  readonly frontmatter?: Section;
  /** The whole file. */
  readonly body: Section;
  readonly codeBlocks: CodeBlock[] = [];
  /** Fences and comments that nothing closes. */
  readonly unclosed: { at: Place; kind: Block["kind"] }[] = [];
  /** What other code has worked out from this text, by the function that did. */
  readonly derived = new Map<unknown, unknown>();
  readonly #offsets: Uint32Array;
  #shownLines?: string[];
  #byTitle?: Map<string, Section[]>;
  readonly #sections = new Map<string, Section | undefined>();

  constructor(
    readonly path: string,
    /** The text as saved. */
    readonly saved: string,
    readonly vocabulary: Vocabulary = PLAIN,
  ) {
    const unmarked = saved.startsWith("\uFEFF") ? saved.slice(1) : saved;
    this.text = unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
    this.lines = this.text.split("\n");

    const blocks = findBlocks(this.text);
    this.prose = blankOut(
      this.text,
      blocks.filter(({ kind }) => kind !== "frontmatter"),
    );
    this.shown = blankOut(
      this.text,
      blocks.filter(({ kind }) => kind === "comment"),
    );
    this.proseLines = blocks.length === 0 ? this.lines : this.prose.split("\n");
    this.#offsets = new Uint32Array(this.lines.length + 1);
    for (let index = 0, offset = 0; index < this.lines.length; index++) {
      offset += (this.lines[index]?.length ?? 0) + 1;
      this.#offsets[index + 1] = offset;
    }

    let bodyStart = 0;
    for (const { kind, start, end, unclosed } of blocks) {
      const at = this.placeOf(start);
      if (unclosed) this.unclosed.push({ at, kind });
      if (kind === "code") this.codeBlocks.push({ at, source: this.text.slice(start, end) });
      if (kind === "frontmatter") bodyStart = this.placeOf(end).line;
    }

    this.#readHeadings(bodyStart);
    const top = (to: number): Section => new Section(this, "", 0, startOf(path), [{ from: 0, to }]);
    const firstSection = this.headings.find((heading) => heading.level > 1);
    this.body = top(this.lines.length);
    this.header = firstSection ? top(firstSection.at.line - 1) : this.body;
    if (bodyStart > 0) this.frontmatter = top(bodyStart);
  }

  #readHeadings(from: number): void {
    const open: Section[] = [];
    for (let index = from; index < this.proseLines.length; index++) {
      const line = this.proseLines[index] ?? "";
      const marker = line[0] === "#" || (line[0] === " " && line.includes("#")) ? HEADING.exec(line) : null;
      if (!marker) continue;
      const level = marker[1]?.length ?? 1;
      while ((open.at(-1)?.level ?? 0) >= level) {
        for (const range of open.pop()?.ranges ?? []) range.to = index;
      }
      const title = line.slice(marker[0].length).trim().replace(/ #+$/, "");
      const at = { file: this.path, line: index + 1, column: 1 };
      const section = new Section(this, title, level, at, [{ from: index + 1, to: this.lines.length }]);
      this.headings.push(section);
      open.push(section);
    }
  }

  /** The lines with only comments blanked out. */
  get shownLines(): string[] {
    this.#shownLines ??= this.shown.split("\n");
    return this.#shownLines;
  }

  /** Where a line (from 0) starts in the text. */
  offsetOf(line: number): number {
    return this.#offsets[line] ?? this.text.length;
  }

  placeOf(offset: number): Place {
    let [low, high] = [0, this.lines.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.offsetOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.path, line: low + 1, column: offset - this.offsetOf(low) + 1 };
  }

  get title(): Section | undefined {
    return this.headings.find((heading) => heading.level === 1);
  }

  /** Each section with this title or an alias of it: at level 2, or at any level under loose reading. */
  sectionsNamed(name: string): Section[] {
    const { vocabulary } = this;
    if (vocabulary.loose)
      return vocabulary.select(
        name,
        this.headings,
        ({ level, title }) => (level > 1 ? title : undefined),
        true,
      );
    if (!this.#byTitle) {
      this.#byTitle = new Map();
      for (const heading of this.headings) {
        if (heading.level !== 2) continue;
        const key = nameKey(heading.title);
        const same = this.#byTitle.get(key);
        if (same) same.push(heading);
        else this.#byTitle.set(key, [heading]);
      }
    }
    const [key = "", ...aliases] = vocabulary.keysOf(name);
    if (aliases.length === 0) return this.#byTitle.get(key) ?? [];
    return [key, ...aliases]
      .flatMap((one) => this.#byTitle?.get(one) ?? [])
      .sort((a, b) => a.at.line - b.at.line);
  }

  /** The section with this title. Where it appears twice, both are read. */
  section(name: string): Section | undefined {
    if (!this.#sections.has(name)) this.#sections.set(name, mergeSections(this.sectionsNamed(name)));
    return this.#sections.get(name);
  }

  /** The entries around each match of a pattern, found without reading the rest of the file. */
  entriesMatching(wanted: RegExp): Entry[] {
    const pattern = wanted.global ? wanted : new RegExp(wanted, `${wanted.flags}g`);
    const found: Entry[] = [];
    const { proseLines: lines } = this;
    const startsEntry = (index: number): boolean => /^\s*(?:$|#|[-*+] )/.test(lines[index] ?? "");
    pattern.lastIndex = 0;
    for (let match = pattern.exec(this.prose); match; match = pattern.exec(this.prose)) {
      let to = this.placeOf(match.index).line;
      let from = to - 1;
      while (from > 0 && !startsEntry(from)) from--;
      while (!startsEntry(to)) to++;
      for (const entry of readEntries(this.path, lines, from, to)) found.push(entry);
      pattern.lastIndex = this.offsetOf(to);
    }
    return found;
  }

  /** A field of the header. */
  field(name: string): Field | undefined {
    return this.header.field(name);
  }
}
