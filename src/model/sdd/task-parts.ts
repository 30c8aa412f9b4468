import { bareKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { isEmptyValue, isPlaceholder } from "../../markdown/values";
import type { Conventions, TaskLabel } from "./data";

/** One label of a task with everything under it: paragraphs, lists, tables and code. */
export class Part {
  /** Without list markers. Blank lines are kept. */
  readonly lines: { text: string; line: number; listed: boolean }[] = [];

  constructor(
    readonly at: Place,
    /** The label as written, with its remark. */
    readonly written: string,
  ) {}

  get values(): string[] {
    return this.lines.map(({ text }) => text).filter((text) => text !== "");
  }

  get text(): string {
    return this.values.join("\n");
  }

  get isPlaceholder(): boolean {
    return this.values.length > 0 && this.values.every(isPlaceholder);
  }

  /** Blank, or only `none` and placeholders. */
  get isEmpty(): boolean {
    return this.values.every(isEmptyValue);
  }
}

const TASK_LABELS: TaskLabel[] = ["files", "tests", "criteria", "review", "dependsOn", "other"];
const MARKER = /^\s*(?:(?:[-*+]|\d{1,3}[.)])(?:\s+|$))?(?:\[[ xX]\]\s+)?/;
const RULE = /^\s*(?:-{3,}|\*{3,}|_{3,})\s*$/;
const REMARK = "(?:\\s?[(（][^()（）]{0,200}[)）])?";
/** Each gives the label and the rest of the line. */
const FORMS = {
  heading: /^#{1,6}\s+([^:：]{1,200})[:：]?(.*)/,
  bold: new RegExp(`^(?:\\*\\*|__)(.{1,200}?)(?:\\*\\*|__)${REMARK}\\s?[:：]?(.*)`),
  row: /^\|([^|]{1,80})\|(.*)\|$/,
  plain: new RegExp(`^([^:：(（\`|]{1,40}${REMARK})\\s?[:：](.*)`),
};

function labelOf(text: string): { form: string; written: string; rest: string } | undefined {
  for (const [form, pattern] of Object.entries(FORMS)) {
    const [, written, rest = ""] = pattern.exec(text) ?? [];
    if (written === undefined) continue;
    // In `**Files: a.py**` the emphasis holds the value too.
    const [, name, value] = (form === "bold" && FORMS.plain.exec(written)) || [];
    return { form, written: name ?? written, rest: `${value ?? ""}${rest}`.trim() };
  }
  return undefined;
}

/**
 * The labelled parts of a task, up to line `end`. A label may be bold, plain, a heading or a row of a table.
 * Unlike a field, a part runs on through paragraphs and code until the next label.
 */
export function readParts(
  section: Section,
  end: number,
  shownLines: string[],
  conventions: Conventions,
): Map<TaskLabel, Part[]> {
  const { path, proseLines } = section.document;
  const parts = new Map<TaskLabel, Part[]>();
  let open: { part: Part; label: TaskLabel; indent: number; listed: boolean; form: string } | undefined;
  for (let index = section.at.line; index < end; index++) {
    const prose = proseLines[index] ?? "";
    const marker = MARKER.exec(prose)?.[0] ?? "";
    const [indent, listed, line] = [prose.search(/\S|$/), marker.trim() !== "", index + 1];
    const label = labelOf(prose.slice(marker.length).trimEnd());
    const key = bareKey(label?.written ?? "");
    const known = TASK_LABELS.find((one) => conventions.isLabel(one, key));
    const isInside = open !== undefined && (indent > open.indent || (listed && !open.listed));
    // `- Verification: …` in the list under a bold label is an item of that list, and may be a part too.
    if (label && known) {
      const part = new Part({ file: path, line, column: marker.length + 1 }, label.written);
      part.lines.push({ text: label.rest, line, listed: false });
      parts.set(known, [...(parts.get(known) ?? []), part]);
      if (!isInside || (label.form === "bold" && !open?.part.isEmpty)) {
        open = { part, label: known, indent, listed, form: label.form };
        continue;
      }
      if (parts.get(known)?.[0] !== part) parts.get(known)?.pop();
    }
    // Bold text divides the value of a heading, and words such as "Create" divide a list of files.
    const divides =
      open?.form === "heading" ||
      (open?.label === "files" &&
        ["creates", "modifies"].some((name) => conventions.says(name, label?.written ?? "")));
    const isNextLabel =
      label?.form === "heading" || (label?.form === "bold" && !isInside && !divides && !open?.part.isEmpty);
    if (RULE.test(prose) || open?.form === "row" || isNextLabel) open = undefined;
    const text = (shownLines[index] ?? "").replace(MARKER, "").trim();
    open?.part.lines.push({ text: /^(?:```|~~~)/.test(text) ? "" : text, line, listed });
  }
  return parts;
}
