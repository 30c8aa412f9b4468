import type { Document } from "../../markdown/document";
import type { Entry } from "../../markdown/entries";
import type { Place } from "../../markdown/place";
import { readRow } from "../../markdown/rows";
import { isPlaceholder } from "../../markdown/values";
import { ActionRecord } from "../../model/recursive/action-record";
import { Bundle } from "../../model/recursive/bundle";
import { Lockable } from "../../model/recursive/lockable";
import { derived } from "../../model/remembered";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

function placeholderIn({ text, label, bullet }: Entry): string | undefined {
  if (label && isPlaceholder(text.slice(label.valueOffset))) return label.value;
  // On a line of its own, a lone tag such as `<div>` is HTML.
  if (!bullet && /^<\w+(?: \w+=.*)?>$/.test(text)) return undefined;
  if (isPlaceholder(text)) return text;
  const [first = "", second] = text.length < 400 ? text.split(/: | -> /, 2) : [];
  return second !== undefined && isPlaceholder(second) && (isPlaceholder(first) || /\s/.test(second))
    ? second
    : undefined;
}

const MAY_HOLD_ONE = /[<…待]|\[(?![ xX]\])|\{\{|\.\.\.|TBD|tbd|TODO(?<!# TODO)/g;

const candidatesIn = derived((doc: Document) => doc.entriesMatching(MAY_HOLD_ONE));

export default defineRule({
  id: "file/no-placeholders",
  summary: "Nothing is left from the template.",
  severity: "error",
  appliesTo: [Lockable, Bundle, ActionRecord],
  check({ doc }, report) {
    const reportAt = (at: Place, placeholder: string): void =>
      report(at, `The placeholder ${quote(placeholder)} is not filled in.`, {
        help: "Replace it with what is true, or with `none`.",
        cause: `unfilled ${at.file}:${at.line}`,
      });
    const candidates = candidatesIn(doc);
    for (const entry of candidates) {
      const unfilled = readRow(entry)?.fields.filter((field) => field.isPlaceholder) ?? [];
      const placeholder = unfilled[0]?.value ?? placeholderIn(entry);
      if (placeholder !== undefined) reportAt(unfilled[0]?.valueAt ?? entry.at, placeholder);
    }
    for (const { title, at } of doc.headings) {
      if (!/[>\]}]$/.test(title)) continue;
      const rest = title.replace(/^\W*R\d+[`*:]*\s*/, "");
      if (isPlaceholder(rest)) reportAt(at, rest);
    }
    for (const { at, header, rows } of candidates.some(({ text }) => text.startsWith("|"))
      ? doc.body.tables
      : []) {
      const cell =
        header.length === 2
          ? rows.map((row) => row[1]).find((one) => one && isPlaceholder(one.text))
          : undefined;
      if (cell) reportAt(cell.at ?? at, cell.text);
    }
  },
});
