import { nameKey } from "./names";
import type { Place } from "./place";

/** One list item, labelled line or paragraph, with its wrapped lines joined. */
export interface Entry {
  /** Where the text starts, after any marker. */
  at: Place;
  endLine: number;
  indent: number;
  bullet: boolean;
  /** Set for a task box. Only `[x]` is done. */
  done?: boolean;
  text: string;
  label?: Label;
}

export interface Label {
  name: string;
  key: string;
  /** The rest of the label's own line. */
  value: string;
  /** Where that starts in the entry's text. */
  valueOffset: number;
}

const LINE = /^([ \t]*)((?:[-*+•]|\d{1,9}[.)])(?:[ \t]+|$))?(?:\[([^[\]\n]?)\](?:[ \t]+|$))?/;
const LABEL =
  /^(\*\*|__|`)?([^\s:：`|*<>"[\\][^:：`|*<>"[\\]{0,59}?)(\*\*|__)? ?(?:：|:(?![/\\\d]))(\*\*|__)?[ \t]*/;
const PATH_ITEM = /^ *- (?=`[^`:：]*`)/;
const NOT_A_LABEL = /[^\s\d]\.\w|\w\/\w+\/|^\.?\//;
const RULE_OR_HEADING = /^(?:#{1,6}(?:\s|$)|[-*_=][-*_= ]{2,}$|\+\+\+$)/;
export const ROW_START = /^[`*_]{0,3}[A-Za-z][A-Za-z-]{0,9}\d{1,6}\w{0,3}[`*_]{0,3}[ \t]*[|｜]/;

function readLabel(text: string): Label | undefined {
  const match = text.includes(":") || text.includes("：") ? LABEL.exec(text) : null;
  if (!match) return undefined;
  const { 0: prefix, 1: opener, 2: name = "", 3: closedBefore, 4: closedAfter } = match;
  if (NOT_A_LABEL.test(name)) return undefined;
  let value = text.slice(prefix.length);
  let valueOffset = prefix.length;
  if (opener && !closedBefore && !closedAfter) {
    // `**Audit: PASS**` wraps the label and the value together.
    value = value.replace(opener, "");
  } else if (closedAfter && (!opener || closedBefore)) {
    valueOffset = prefix.lastIndexOf(closedAfter);
    value = text.slice(valueOffset);
  }
  return { name: name.trim(), key: nameKey(name), value: value.trim(), valueOffset };
}

/** Looks at the entry's own lines, since a look at its joined text would copy all of that each time. */
function continues(
  previous: Entry,
  lines: string[],
  text: string,
  indent: number,
  label: Label | undefined,
): boolean {
  const opening = (lines[previous.at.line - 1] ?? "").slice(previous.at.column - 1);
  if (opening.startsWith("|") || ROW_START.test(text)) return false;
  if (ROW_START.test(opening)) {
    const isOpen = /[|｜,，]$/.test((lines[previous.endLine - 1] ?? "").trimEnd());
    return indent > previous.indent || !label || isOpen || text.includes(" | ");
  }
  if (label || text.startsWith("|")) return false;
  // Lines under a bare label are its list, whether or not they carry markers.
  if (previous.label?.value === "") return false;
  return previous.bullet || !/^[`[]\S+[`)]$/.test(text);
}

/** Reads lines `from` up to `to` (zero-based) as entries. */
export function readEntries(file: string, lines: string[], from: number, to: number): Entry[] {
  const entries: Entry[] = [];
  let previous: Entry | undefined;
  for (let index = from; index < to; index++) {
    const line = (lines[index] ?? "").trimEnd();
    // The commonest line by far is a list item that opens with a path.
    const pathItem = PATH_ITEM.exec(line)?.[0].length;
    if (pathItem === undefined && (line === "" || RULE_OR_HEADING.test(line))) {
      previous = undefined;
      continue;
    }
    if (pathItem !== undefined) {
      const at = { file, line: index + 1, column: pathItem + 1 };
      previous = {
        at,
        endLine: index + 1,
        indent: pathItem - 2,
        bullet: true,
        done: undefined,
        text: line.slice(pathItem),
        label: undefined,
      };
      entries.push(previous);
      continue;
    }
    const { 0: prefix = "", 1: margin = "", 2: marker, 3: box } = LINE.exec(line) ?? [""];
    const text = line.slice(prefix.length);
    const indent = margin.includes("\t") ? margin.replaceAll("\t", "    ").length : margin.length;
    const label = readLabel(text);
    if (previous && !marker && box === undefined && continues(previous, lines, text, indent, label)) {
      previous.text += ` ${text}`;
      previous.endLine = index + 1;
      continue;
    }
    previous = {
      at: { file, line: index + 1, column: prefix.length + 1 },
      endLine: index + 1,
      indent,
      bullet: marker !== undefined,
      done: box === undefined ? undefined : box === "x" || box === "X",
      text,
      label,
    };
    entries.push(previous);
  }
  return entries;
}
