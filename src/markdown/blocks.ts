import type { Nodes } from "mdast";
import { parseMarkdown } from "./remark.lazy";

/** A stretch of text that is not ordinary prose. Offsets count from the start of the file. */
export interface Block {
  kind: "code" | "comment" | "quote" | "frontmatter";
  start: number;
  end: number;
  /** A fence or comment that runs on because nothing ends it. */
  unclosed?: boolean;
}

// These tests may say yes too often, never too seldom: remark decides.
const OPENER =
  /[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,64}(?:```|~~~|>|<(?:[!?]|[Pp][Rr][Ee]|[Ss][CcTt]|[Tt][Ee][Xx])|(?:[-*+]|\d{1,9}[.)])(?: {5}| *\t))/;
const INDENTED_AFTER_BREAK = /[ \t]*(?:#.*|[-*+_=][-*+_= \t]*|\d{1,9}[.)][ \t]*)?\n(?: {4}| *\t)/;
const LINE_OPENS_BLOCK = `(?:${OPENER.source}|[ \\t]*<[A-Za-z/]|${INDENTED_AFTER_BREAK.source})`;
const FIRST_LINE_OPENS_BLOCK = new RegExp(`^(?:---| {4}| *\\t|${LINE_OPENS_BLOCK})`);
const MAY_OPEN_BLOCK = new RegExp(`\\n${LINE_OPENS_BLOCK}|<!--`, "g");
const FRONTMATTER_END = /\n---[ \t]*$/m;
// A line at the margin that ends every list item and paragraph before it.
const FRESH_START = /^(?:#{1,6} |[-*+] +[^\s*+-]|(?<=\n\n)\S)/gm;

function nextFreshStart(text: string, after: number): number {
  FRESH_START.lastIndex = after + 1;
  return FRESH_START.exec(text)?.index ?? text.length;
}

function lastFreshStart(text: string, from: number, until: number): number {
  let start = from;
  for (let next = nextFreshStart(text, from); next <= until; next = nextFreshStart(text, next)) {
    if (next === text.length) break;
    start = next;
  }
  return start;
}

function isUnclosedFence(source: string, value: string): boolean {
  if (!/^(?:```|~~~)/.test(source)) return false;
  // A closed fence has one more line than its opening and its content together.
  const lines = source.trimEnd().split("\n");
  const contentLines = value.trimEnd() === "" ? 0 : value.trimEnd().split("\n").length;
  return lines.length <= contentLines + 1;
}

type OffsetOf = (point: { line: number; column: number } | undefined) => number;

function collect(node: Nodes, text: string, offsetOf: OffsetOf, blocks: Block[]): void {
  const start = offsetOf(node.position?.start);
  const end = offsetOf(node.position?.end);
  if (node.type === "yaml") blocks.push({ kind: "frontmatter", start, end });
  else if (node.type === "blockquote") blocks.push({ kind: "quote", start, end });
  else if (node.type === "code") {
    blocks.push({ kind: "code", start, end, unclosed: isUnclosedFence(text.slice(start, end), node.value) });
  } else if (node.type === "html") {
    const source = text.slice(start, end);
    if (/^\s*<(?:pre|script|style|textarea)\b/i.test(source) && source.trimEnd().includes("\n")) {
      blocks.push({ kind: "code", start, end, unclosed: !/<\/(?:pre|script|style|textarea)>/i.test(source) });
      return;
    }
    for (const { index, 0: comment } of source.matchAll(/<!--(?:-?>|.*?(?:-->|$))/gs)) {
      const from = start + index;
      blocks.push({
        kind: "comment",
        start: from,
        end: from + comment.length,
        unclosed: !comment.endsWith("-->"),
      });
    }
  } else if ("children" in node) {
    for (const child of node.children) collect(child, text, offsetOf, blocks);
  }
}

/** From its first letter on, a line with no backtick or angle bracket has no part in what is a block. */
const PLAIN_LINE = /^([^A-Za-z\u0100-\uffff`<>[\]]*[A-Za-z\u0100-\uffff])[^`<>[\]]+$/;

/** The blocks that remark finds in one stretch, and whether the last of them may run past its end. */
export function blocksIn(
  text: string,
  start: number,
  end: number,
  abridge = true,
): { blocks: Block[]; open: boolean } {
  const lines = text.slice(start, end).split("\n");
  // Remark's time goes by the character.
  const given = abridge ? lines.map((line) => PLAIN_LINE.exec(line)?.[1] ?? line) : lines;
  const starts = [start];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  const offsetOf: OffsetOf = ({ line, column } = { line: 1, column: 1 }) => {
    const isAtEnd = column > (given[line - 1]?.length ?? 0);
    return (starts[line - 1] ?? end) + (isAtEnd ? (lines[line - 1]?.length ?? 0) : column - 1);
  };
  const stretch = given.join("\n");
  // After an opening `---` that nothing closes, the frontmatter extension would find no list or quote.
  const root = parseMarkdown(stretch, start === 0 && FRONTMATTER_END.test(stretch) ? "start" : "body");
  const blocks: Block[] = [];
  collect(root, text, offsetOf, blocks);
  const last = root.children.at(-1)?.type;
  return { blocks, open: last === "html" || (last === "code" && blocks.at(-1)?.unclosed === true) };
}

/** Where a stretch most likely closes; a wrong guess costs one more parse. */
function likelyEnd(text: string, opening: string, after: number): number {
  const closer = opening.endsWith("```") || opening.endsWith("~~~") ? opening.slice(-3) : "";
  return nextFreshStart(text, Math.max(after - 1, text.indexOf(closer, after)));
}

/**
 * Finds code, comments, quotes and frontmatter. Remark is slow on whole files, so it is given only the
 * stretches that may hold one, each extended until its last block has closed.
 */
export function findBlocks(text: string): Block[] {
  const found: Block[] = [];
  let done = 0;
  const readStretch = (start: number, guess: number): void => {
    for (let end = guess; ; end = nextFreshStart(text, end + (end - start))) {
      const { blocks, open } = blocksIn(text, start, end);
      if (open && end < text.length) continue;
      for (const block of blocks) found.push(block);
      done = end;
      return;
    }
  };

  if (FIRST_LINE_OPENS_BLOCK.test(text)) {
    const closer = FRONTMATTER_END.exec(text);
    readStretch(0, nextFreshStart(text, text.startsWith("---") && closer ? closer.index + 1 : 0));
  }
  while (done < text.length) {
    MAY_OPEN_BLOCK.lastIndex = Math.max(0, done - 1);
    const opening = MAY_OPEN_BLOCK.exec(text);
    if (!opening) break;
    const after = opening.index + opening[0].length;
    readStretch(lastFreshStart(text, done, opening.index + 1), likelyEnd(text, opening[0], after));
  }
  return found;
}

/** The text with the given blocks turned into spaces, so that every position stays where it was. */
export function blankOut(text: string, blocks: Block[]): string {
  let result = "";
  let done = 0;
  for (const { start, end } of blocks) {
    result += text.slice(done, start) + text.slice(start, end).replace(/[^\n]/g, " ");
    done = end;
  }
  return result + text.slice(done);
}
