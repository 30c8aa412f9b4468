import { bareKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { unquote } from "../../markdown/values";
import type { Conventions, Label } from "./data";

/** A prerequisite or a ratified decision: a bullet, a subsection or a row of a table, with labelled values. */
export interface Item {
  at: Place;
  name: string;
  /** What stands between its name and its first label. */
  lead: string;
  values: Map<Label, string>;
  text: string;
}

const BULLET = /^\s*(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;
const NAME = /^(?:\*\*(.{1,200}?)\*\*|([^:：\n]{0,200}))\s?[:：]?/;

/** Finds a label before a colon or a command, wherever it stands in a line. Group `n` is label `n - 1`. */
function labelPattern(labels: Label[], { data }: Conventions): RegExp {
  const groups = labels.map(
    (label) => `(${data.labels[label].toSorted((a, b) => b.length - a.length).join("|")})`,
  );
  const suffix = "(?:\\s?[A-Z]{0,3}-?\\d{1,3})?(?:\\*\\*)?(?:\\s?[(（][^()（）]{0,80}[)）])?(?:\\*\\*)?";
  return new RegExp(
    `(?:\\*\\*)?(?<![\\p{L}\\d_-])(?:${groups.join("|")})${suffix}\\s?(?:[:：](?:\\*\\*)?|(?=\`))`,
    "giu",
  );
}

function itemOf(at: Place, text: string, labels: Label[], pattern: RegExp): Item {
  const masked = text.replace(/`[^`\n]*`/g, (span) => `\`${"\0".repeat(span.length - 2)}\``);
  const found = [...masked.matchAll(pattern)];
  const values = new Map<Label, string>();
  for (const [index, match] of found.entries()) {
    const label = labels[match.slice(1).findIndex((group) => group !== undefined)];
    const value = text.slice(match.index + match[0].length, found[index + 1]?.index);
    if (label && !values.get(label)) values.set(label, value.trim().replace(/\s?[/；;，,|]$/, ""));
  }
  const [head = "", bold, plain] = NAME.exec(text) ?? [];
  return {
    at,
    name: unquote(bold ?? plain ?? "").replace(/[:：]$/, ""),
    lead: text.slice(head.length, found[0]?.index),
    values,
    text,
  };
}

function tabledItems(section: Section, labels: Label[], conventions: Conventions): Item[] {
  return section.tables.flatMap(({ header, rows }) => {
    const columns = header.map(({ text }) =>
      labels.find((label) => conventions.isLabel(label, bareKey(text))),
    );
    if (columns.every((label) => label === undefined)) return [];
    return rows.flatMap((cells) => {
      const values = new Map(
        columns.flatMap((label, index) => (label ? [[label, cells[index]?.text ?? ""]] : [])),
      );
      const text = cells.map((cell) => cell.text).join(" ");
      return cells[0] ? { at: cells[0].at, name: unquote(cells[0].text), lead: "", values, text } : [];
    });
  });
}

/** `opener` is the label that starts an item. Any other label belongs to the item above it. */
export function readItems(
  section: Section,
  labels: Label[],
  conventions: Conventions,
  opener?: Label,
): Item[] {
  const { path, proseLines, shownLines } = section.document;
  const pattern = labelPattern(labels, conventions);
  const continuing = new RegExp(
    `^${
      labelPattern(
        labels.filter((label) => label !== opener),
        conventions,
      ).source
    }`,
    "iu",
  );
  const blocks: { at: Place; lines: string[]; indent: number; listed: boolean }[] = [];
  for (const { from, to } of section.ranges) {
    for (let index = from; index < to; index++) {
      const prose = proseLines[index] ?? "";
      const marker = (BULLET.exec(prose) ?? /^#+\s+/.exec(prose))?.[0] ?? "";
      const text = (shownLines[index] ?? "").slice(marker.length).trim();
      if (/^(?:$|```|~~~|\||-{3,}$)/.test(text)) continue;
      const [last, indent, listed] = [blocks.at(-1), prose.search(/\S|$/), BULLET.test(prose)];
      const isWrapped = marker === "" && !text.startsWith("**") && shownLines[index - 1]?.trim() !== "";
      const belongs =
        prose.trim() === "" || continuing.test(text) || isWrapped || (last?.listed && indent > last.indent);
      if (last && belongs) last.lines.push(text);
      else
        blocks.push({
          at: { file: path, line: index + 1, column: marker.length + 1 },
          lines: [text],
          indent,
          listed,
        });
    }
  }
  const items = blocks.flatMap(({ at, lines, listed }) => {
    const item = itemOf(at, lines.join("\n"), labels, pattern);
    // A paragraph or a heading with no label is a remark.
    return listed || item.values.size > 0 ? item : [];
  });
  return [...items, ...tabledItems(section, labels, conventions)];
}
