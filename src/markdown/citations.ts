import { posix } from "node:path";
import type { Place } from "./place";
import { isEmptyValue, isPlaceholder } from "./values";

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

const WORD = '[^\\s`"<>|,;，；、。：（）｜“”]';
const CANDIDATE = new RegExp(
  [
    /`([^`\n]+)`|\[[^[\]\n]*\]\(<?([^()<>\n]+)>?\)|"([^"`\n]+)"/.source,
    // A bare word counts only with a dot or a slash inside it.
    `(?<!${WORD})(?=${WORD}*?[./\\\\]${WORD})${WORD}+`,
  ].join("|"),
  "g",
);
export const EXTENSION = /[^./\s]\.[A-Za-z][A-Za-z0-9]{0,9}$|(?:^|\/)\.[a-z][\w.-]+$/;
const COMMON_EXTENSION =
  /[^.]\.(?:md|mdx|txt|log|jsonl?|ya?ml|toml|xml|csv|html|s?css|[cm]?[jt]sx?|py|rs|go|rb|java|kt|swift|cs|c|h|cpp|hpp|php|sh|ps1|sql|vue|svelte|png|jpe?g|svg|pdf)$/;
const CODE = /[=<>|$"]|\(\)|&&|^[@-]|^[a-z][a-z0-9+.-]+:(?![\\/])|:\/\/|\.\.\.|…/i;
const LINE_SUFFIX = /(?::\d+(?:[-:–,]\s?\d+)*|#[\w-]*|::\w[\w:]*)$/;
const MARKUP = /[`"[]/;
const HAS_BARE_ITEM = /^[^`]|[,;，；、] ?[^ `]/;
const LONGEST_PATH = 1024;
const WORDS_IN_A_PATH = 8;

/** Turns a path as people write it into the form that git uses. */
export function cleanPath(written: string): string {
  const path = written.trim().replaceAll("\\", "/").replace(LINE_SUFFIX, "");
  const normal = /\/\/|\.\//.test(path) ? posix.normalize(path) : path;
  return normal.replace(/^\/|\/$/g, "");
}

function isCertain(path: string, written: string, bare: boolean): boolean {
  if (CODE.test(path) || written.includes("://")) return false;
  if (!bare && /^[\w.-]+\/$/.test(written)) return true;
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

type Reading = Omit<Citation, "at"> | null;

const CACHED_READINGS = 20_000;
const markedReadings = new Map<string, Reading>();

function read(written: string, bare: boolean): Reading {
  const path = written.length > LONGEST_PATH ? "" : cleanPath(written);
  if (path === "" || path === ".") return null;
  const certain = isCertain(path, written, bare);
  return !certain && isEmptyValue(written) ? null : { path, rooted: /^[/\\]/.test(written), certain };
}

/** A run cites the same few paths over and over. */
function readMarked(written: string): Reading {
  let reading = markedReadings.get(written);
  if (reading === undefined) {
    // A copy, since a slice would keep its whole document in memory.
    const copy = Buffer.from(written).toString();
    reading = read(copy, false);
    if (markedReadings.size >= CACHED_READINGS) markedReadings.clear();
    markedReadings.set(copy, reading);
  }
  return reading;
}

/** Finds what may be paths in a line of text: backticked, linked, quoted or bare. `isList` is for a value. */
export function findCitations(text: string, { file, line, column }: Place, isList = false): Citation[] {
  const found: Citation[] = [];
  if (text[0] === "<" && isPlaceholder(text)) return found;
  const add = (reading: Reading, index: number): void => {
    if (!reading) return;
    const { path, rooted, certain } = reading;
    found.push({ at: { file, line, column: column + index }, path, rooted, certain });
  };
  const spacedWords: string[] = [];
  if (!MARKUP.test(text) || (isList && HAS_BARE_ITEM.test(text))) {
    // Between commas, a bare path may hold spaces or lack an extension.
    let index = 0;
    let isInSpan = false;
    for (const part of text.split(/[,;，；、]/)) {
      const written = part.trim();
      const words = written.split(" ");
      const isWhole =
        words.length > 1
          ? words.length <= WORDS_IN_A_PATH && EXTENSION.test(written)
          : !/[./\\]/.test(written);
      const reading = isWhole && !MARKUP.test(written) && !isInSpan ? read(written, true) : null;
      add(reading, index + part.indexOf(written));
      if (reading?.certain) spacedWords.push(...words);
      index += part.length + 1;
      if (part.split("`").length % 2 === 0) isInSpan = !isInSpan;
    }
  }
  CANDIDATE.lastIndex = 0;
  for (let match = CANDIDATE.exec(text); match; match = CANDIDATE.exec(text)) {
    const marked = match[1] ?? match[3] ?? match[2]?.replaceAll("%20", " ");
    if (marked !== undefined) add(readMarked(marked), match.index);
    else if (!spacedWords.includes(match[0])) add(read(trimPunctuation(match[0]), true), match.index);
  }
  return found;
}

/** Text as a code span that nothing in it can end. */
export function codeSpan(text: string): string {
  const line = text.replace(/[\r\n]+/g, " ");
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

const STARTS_A_PATH = /(?<=(?:^|[^\w\-./\\])(?:\.?[/\\])?)/y;
const CONTINUES_A_PATH = /[\w\-/\\]|\.\w/y;

function holdsWhole(text: string, path: string): boolean {
  for (let index = text.indexOf(path); index >= 0; index = text.indexOf(path, index + 1)) {
    STARTS_A_PATH.lastIndex = index;
    CONTINUES_A_PATH.lastIndex = index + path.length;
    if (STARTS_A_PATH.test(text) && !CONTINUES_A_PATH.test(text)) return true;
  }
  return false;
}

/** Whether the text names exactly this path, and not a longer one that holds it. */
export function namesPath(text: string, path: string): boolean {
  return (
    path !== "" &&
    (holdsWhole(text, path) || (text.includes("\\") && holdsWhole(text, path.replaceAll("/", "\\"))))
  );
}

/** The code spans of a text, each without a leading `/`. */
export function codeSpansIn(text: string): Set<string> {
  return new Set(text.match(/(?<=`\/?)[^`\s/][^`\s]*(?=`)/g));
}
