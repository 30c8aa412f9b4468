import { findCitations } from "../../markdown/citations";
import { pathMatcher } from "../../snapshot/patterns.lazy";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { type Conventions, extensionOf } from "./data";
import type { Part } from "./task-parts";

export interface DeclaredFile {
  path: string;
  /** Marked as a file to create. */
  isNew: boolean;
}

const CODE_OR_REMARK = /`[^`]*`|（[^（）]*）|(?<![\w/])\([^()]*\)(?!\/)/g;
const DESCRIPTION = /(?<=`)\s*(?:[:：]|—|\s[-–]\s).*/;
const PATTERN = /[*{]/;

/** The lines that list files: the first paragraph or list, and any later list or table. */
function listing(part: Part): string[] {
  const end = part.lines.findIndex(
    ({ text, listed }, index) =>
      text !== "" &&
      !listed &&
      !text.startsWith("|") &&
      part.lines[index - 1]?.text === "" &&
      part.lines.slice(0, index).some((earlier) => /[./`]/.test(earlier.text)),
  );
  return part.lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
}

/** What a task's `Files` label names. */
export class DeclaredFiles {
  /** The single files, each once. */
  readonly files: DeclaredFile[] = [];
  /** Globs, folders and words such as "all", which stand for any number of files. */
  readonly uncountable: string[] = [];
  /** Everything that may be a path, remarks included. A commit may touch these. */
  readonly #mentioned = new Set<string>();
  #matchesPattern?: (path: string) => boolean;

  constructor(
    parts: Part[],
    private readonly conventions: Conventions,
  ) {
    for (const part of parts) {
      let isNew = false;
      for (const line of listing(part)) {
        for (const { path } of findCitations(line, part.at)) this.#mentioned.add(path);
        // `a.py` (new) reads as: new `a.py`.
        const marked = line.replace(/(`[^`]+`)\s?[(（]([^()（）`]{1,8})[)）]/g, (whole, path, word) =>
          this.#marking(word) === undefined ? whole : ` ${word} ${path}`,
        );
        const listed = marked.replace(CODE_OR_REMARK, (found) => (found.startsWith("`") ? found : " "));
        const clauses = listed
          .split(/[;；。]/)
          .flatMap((sentence) => sentence.replace(DESCRIPTION, "").split("，"));
        for (const clause of clauses) isNew = this.#read(clause, part, isNew);
      }
    }
  }

  #marking(words: string): boolean | undefined {
    if (this.conventions.says("modifies", words)) return false;
    return this.conventions.says("creates", words) ? true : undefined;
  }

  /** Reads one clause, and tells whether the files that follow it are still marked as new. */
  #read(clause: string, { at }: Part, wasNew: boolean): boolean {
    const { protocol, data } = this.conventions;
    const words = clause.replace(/`(?!git mv)[^`]*`|(?<![\w-])[\w-]*[./][\w./-]+/g, (path) =>
      " ".repeat(path.length),
    );
    const end = protocol.phrases("notWritten").find(words)?.index ?? clause.length;
    const many = protocol.phrases("manyFiles").find(words.slice(0, end));
    let [isNew, from, named] = [wasNew, 0, false];
    // A space parts a bare path from the Chinese word before it.
    const spaced = clause
      .slice(0, end)
      .replace(/`[^`]*`|\p{sc=Han}(?=[\w.])/gu, (found) => (found.length > 1 ? found : " "));
    const citations = findCitations(spaced, { ...at, column: 0 }).sort((a, b) => a.at.column - b.at.column);
    for (const {
      path,
      certain,
      at: { column },
    } of citations) {
      isNew = this.#marking(words.slice(from, column + 1)) ?? isNew;
      from = column;
      const isFile =
        (/^\.\w{2,}/.test(nameOf(path)) && !data.files.source.includes(extensionOf(path))) ||
        data.files.withoutExtension.includes(nameOf(path)) ||
        data.files.otherExtensions.includes(extensionOf(path)) ||
        (certain && extensionOf(path) !== "");
      if (!certain && /\s/.test(path)) continue;
      this.#mentioned.add(path);
      if (PATTERN.test(path) || (!isFile && (certain || (path.includes("/") && clause[column] === "`"))))
        this.uncountable.push(path);
      else if (isFile) {
        named = true;
        if (!this.files.some((file) => file.path === path)) this.files.push({ path, isNew });
      }
    }
    if (many && !named && this.uncountable.length === 0) this.uncountable.push(clause.trim());
    return this.#marking(words.slice(from)) ?? isNew;
  }

  /** The files that count towards the limit. A lock file follows from its manifest. */
  get counted(): string[] {
    return this.files.map(({ path }) => path).filter((path) => !this.conventions.isLock(path));
  }

  /** Whether the list is exact, so that any other file is undeclared. */
  get isClosed(): boolean {
    return this.files.length > 0 && !this.uncountable.some((text) => /\s/.test(text));
  }

  covers(path: string): boolean {
    const mentioned = [...this.#mentioned];
    if (mentioned.some((declared) => standsFor(declared, path) || isWithin(path, declared))) return true;
    const patterns = mentioned.filter((declared) => PATTERN.test(declared) && declared.split("{").length < 4);
    if (patterns.length === 0) return false;
    this.#matchesPattern ??= pathMatcher(patterns.map((pattern) => `**/${pattern}`));
    return this.#matchesPattern(path);
  }
}

/** Plans often shorten a path to its end, as in `src/a/one.py`, `two.py`. */
export function standsFor(declared: string, path: string): boolean {
  return path === declared || path.endsWith(`/${declared}`);
}
