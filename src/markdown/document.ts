import { type Block, blankOut, findBlocks } from "./blocks";
import { type Entry, readEntries } from "./entries";
import type { Field } from "./field";
import { type Place, startOf } from "./place";
import { mergeSections, Section } from "./section";
import { Vocabulary } from "./vocabulary";

export interface CodeBlock {
  at: Place;
  /** The block as written, fences included. */
  source: string;
}

const HEADING = /^ {0,3}(#{1,6})(?:[ \t]+|$)/;
const PLAIN = new Vocabulary();

/** A Markdown file, read as sections, fields, rows and tasks with their positions. */
export class Document {
  /** With LF line ends and no byte order mark. */
  readonly text: string;
  readonly lines: string[];
  /** The lines with code blocks, comments and quotes blanked out. */
  readonly proseLines: string[];
  /** The lines with only comments blanked out. */
  readonly shownLines: string[];
  readonly headings: Section[] = [];
  /** What comes before the first heading of level 2 or deeper, frontmatter included. */
  readonly header: Section;
  readonly frontmatter?: Section;
  /** The whole file. */
  readonly body: Section;
  readonly codeBlocks: CodeBlock[] = [];
  /** Fences and comments that nothing closes. */
  readonly unclosed: { at: Place; kind: Block["kind"] }[] = [];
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
    const without = (hidden: Block[]): string[] =>
      hidden.length === 0 ? this.lines : blankOut(this.text, hidden).split("\n");
    this.proseLines = without(blocks.filter(({ kind }) => kind !== "frontmatter"));
    this.shownLines = without(blocks.filter(({ kind }) => kind === "comment"));

    let line = 1;
    let lineStart = 0;
    let bodyStart = 0;
    for (const { kind, start, end, unclosed } of blocks) {
      while (lineStart + (this.lines[line - 1]?.length ?? 0) < start) {
        lineStart += (this.lines[line++ - 1]?.length ?? 0) + 1;
      }
      const at = { file: path, line, column: start - lineStart + 1 };
      if (unclosed) this.unclosed.push({ at, kind });
      if (kind === "code") this.codeBlocks.push({ at, source: this.text.slice(start, end) });
      if (kind === "frontmatter") bodyStart = this.text.slice(0, end).split("\n").length;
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
      const marker = line[0] === "#" || line[0] === " " ? HEADING.exec(line) : null;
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

  get title(): Section | undefined {
    return this.headings.find((heading) => heading.level === 1);
  }

  /** Each section with this title or an alias of it: at level 2, or at any level under loose reading. */
  sectionsNamed(name: string): Section[] {
    const { loose } = this.vocabulary;
    const titleOf = ({ level, title }: Section): string | undefined =>
      level === 2 || (loose && level > 2) ? title : undefined;
    return this.vocabulary.select(name, this.headings, titleOf, true);
  }

  /** The section with this title. Where it appears twice, both are read. */
  section(name: string): Section | undefined {
    if (!this.#sections.has(name)) this.#sections.set(name, mergeSections(this.sectionsNamed(name)));
    return this.#sections.get(name);
  }

  /** The entries that may match, found without reading the sections that cannot hold one. */
  entriesMatching(pattern: RegExp): Entry[] {
    const found: Entry[] = [];
    const { proseLines: lines } = this;
    const startsEntry = (index: number): boolean => /^\s*(?:$|#|[-*+] )/.test(lines[index] ?? "");
    for (let index = 0; index < lines.length; index++) {
      if (!pattern.test(lines[index] ?? "")) continue;
      let from = index;
      while (from > 0 && !startsEntry(from)) from--;
      while (!startsEntry(index + 1)) index++;
      for (const entry of readEntries(this.path, lines, from, index + 1)) found.push(entry);
    }
    return found;
  }

  /** A field of the header. */
  field(name: string): Field | undefined {
    return this.header.field(name);
  }
}
