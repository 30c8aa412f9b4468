import { posix } from "node:path";
import type { Place } from "./place";
import { isEmptyValue } from "./values";

/** Something in a document that may name a file. */
export interface Citation {
  at: Place;
  /** With forward slashes, and without a leading `/` or a line number. */
  path: string;
  /** Written with a leading `/`, which stands for the repository root. */
  rooted: boolean;
  /**
   * Whether this can be nothing but a path. `Makefile`, `and/or` and `npm test` are uncertain:
   * they count as paths only where such a file exists.
   */
  certain: boolean;
}

const CANDIDATE =
  /`([^`\n]+)`|\[[^[\]\n]*\]\(<?([^()<>\n]+)>?\)|"([^"`\n]+)"|([^\s`"<>|,;，；、。：（）｜“”]+)/g;
export const EXTENSION = /[^./\s]\.[A-Za-z][A-Za-z0-9]{0,9}$|(?:^|\/)\.[a-z][\w.-]+$/;
const COMMON_EXTENSION =
  /[^.]\.(?:md|mdx|txt|log|jsonl?|ya?ml|toml|xml|csv|html|s?css|[cm]?[jt]sx?|py|rs|go|rb|java|kt|swift|cs|c|h|cpp|hpp|php|sh|ps1|sql|vue|svelte|png|jpe?g|svg|pdf)$/;
const CODE = /[=<>|$"]|\(\)|&&|^[@-]|^[a-z][a-z0-9+.-]+:(?![\\/])|:\/\/|\.\.\.|…/i;
const LINE_SUFFIX = /(?::\d+(?:[-:–,]\s?\d+)*|#[\w-]*|::\w[\w:]*)$/;
const LONGEST_PATH = 1024;

/** Turns a path as people write it into the form that git uses. */
export function cleanPath(written: string): string {
  const path = written.trim().replaceAll("\\", "/").replace(LINE_SUFFIX, "");
  const normal = /\/\/|\.\//.test(path) ? posix.normalize(path) : path;
  return normal.replace(/^\/|\/$/g, "");
}

function isCertain(path: string, written: string, bare: boolean): boolean {
  if (CODE.test(path)) return false;
  const space = path.search(/\s/);
  if (space >= 0) {
    const firstWord = path.slice(0, space);
    const isCommand = !firstWord.includes("/") || EXTENSION.test(firstWord) || /\s[-/.]/.test(path);
    return !isCommand && EXTENSION.test(path);
  }
  // `Node.js` in a sentence is a name, and `tiny_tasks.py` is a file.
  if (!path.includes("/")) return COMMON_EXTENSION.test(path) && !(bare && /^[A-Z][a-z]+\.js$/.test(path));
  return EXTENSION.test(path) || (!bare && /[/*]$/.test(written));
}

function trimPunctuation(word: string): string {
  const trimmed = word.replace(/^(?:\*\*(?!\/)|['([]+(?![^/]*[)\]]\/))/, "");
  let end = trimmed.length;
  while (end > 0 && ".:!?')]".includes(trimmed.charAt(end - 1))) end--;
  return trimmed.slice(0, end).replace(/(?<!\/)\*\*$/, "");
}

/** Finds what may be paths in a line of text: backticked, linked, quoted or bare. */
export function findCitations(text: string, at: Place): Citation[] {
  const found: Citation[] = [];
  const add = (written: string, index: number, bare: boolean): void => {
    if (written.length > LONGEST_PATH) return;
    const path = cleanPath(written);
    if (path === "" || path === ".") return;
    const certain = isCertain(path, written, bare);
    if (!certain && isEmptyValue(written)) return;
    const rooted = written.startsWith("/") || written.startsWith("\\");
    found.push({ at: { file: at.file, line: at.line, column: at.column + index }, path, rooted, certain });
  };
  if (!/[`"[]/.test(text)) {
    // Between commas, a bare path may hold spaces or lack an extension.
    let index = 0;
    for (const part of text.split(/[,;，；、]/)) {
      const written = part.trim();
      const isLoneWord = !/\s/.test(written);
      if (written && !(isLoneWord && /[./\\]/.test(written)))
        add(written, index + part.indexOf(written), true);
      index += part.length + 1;
    }
  }
  const spacedWords = new Set(found.flatMap(({ certain, path }) => (certain ? path.split(" ") : [])));
  for (const { index, 1: code, 2: target, 3: quoted, 4: word } of text.matchAll(CANDIDATE)) {
    if (word === undefined) add(code ?? quoted ?? target?.replaceAll("%20", " ") ?? "", index, false);
    else if (/[./\\]./.test(word) && (spacedWords.size === 0 || !spacedWords.has(cleanPath(word)))) {
      add(trimPunctuation(word), index, true);
    }
  }
  return found;
}

/** Text as a code span that nothing in it can end. */
export function codeSpan(text: string): string {
  const line = text.replace(/[\r\n]+/g, " ");
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

const PATH_CHARACTER = /[\w\-./\\]/;

/** Whether the text names exactly this path, and not a longer one that holds it. */
export function namesPath(text: string, path: string): boolean {
  for (const spelling of text.includes("\\") ? [path, path.replaceAll("/", "\\")] : [path]) {
    for (let index = text.indexOf(spelling); index >= 0; index = text.indexOf(spelling, index + 1)) {
      const before = text.slice(Math.max(0, index - 3), index).replace(/\.?[/\\]$/, "");
      const after = text.slice(index + spelling.length, index + spelling.length + 2);
      if (!PATH_CHARACTER.test(before.slice(-1)) && !/^(?:[\w\-/\\]|\.\w)/.test(after)) return true;
    }
  }
  return false;
}
