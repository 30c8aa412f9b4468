import type { Document } from "../../markdown/document";
import type { Row } from "../../markdown/rows";
import type { Section } from "../../markdown/section";
import type { RowNeeds } from "../../model/recursive/data";
import type { Phase } from "../../model/recursive/phase";
import { derived } from "../../model/remembered";
import { listOf, quote } from "../../model/wording";
import type { Report } from "../rule";

/** Reports rows that do not parse, repeat an id or have an unknown one, and ids with no row. */
export function checkRowList(section: Section, ids: string[], example: string, report: Report): Row[] {
  const rows = new Map<string, Row>();
  const known = new Set(ids);
  const broken = new Set<string>();
  const help = `Write one bullet for each id, such as \`- ${ids[0] ?? "R1"} | ${example}\`.`;
  const parsedLines = new Set(section.rows.map(({ at }) => at.line));
  const isTable = section.entries.some(({ text }) => text.startsWith("|"));

  for (const row of section.rows) {
    const earlier = rows.get(row.id);
    if (row.strayCells.length > 0) {
      broken.add(row.id);
      report(row.at, `In this row, ${quote(row.strayCells[0] ?? "")} is not of the form \`Key: value\`.`, {
        help,
      });
    } else if (earlier) {
      report(row.at, `${row.id} already has a row, on line ${earlier.at.line}.`, {
        help: "Merge the two rows.",
      });
    } else if (ids.length > 0 && !known.has(row.id) && /^(?:R|SRC-)\d+$/.test(row.id)) {
      report(row.at, `${row.id} is not a requirement of this run; those are ${listOf(ids, "and", 40)}.`, {
        help: "Correct the id, or remove the row.",
        cause: `unknown ${row.id}`,
      });
    } else rows.set(row.id, row);
  }
  for (const { text, at, indent } of section.entries) {
    const id = indent < 2 && !parsedLines.has(at.line) ? /^\W*(R\d+|SRC-\d+)\b/.exec(text)?.[1] : undefined;
    if (id === undefined || rows.has(id) || isTable) continue;
    broken.add(id);
    report(at, `This line about ${id} is not a row: its parts are not separated by \`|\`.`, {
      help,
      cause: `not rows ${at.file} ${section.title}`,
    });
  }

  const missing = ids.filter((id) => !rows.has(id) && !broken.has(id));
  if (missing.length > 0) {
    report(section.at, `${quote(section.title)} has no row for ${listOf(missing, "or", 40)}.`, {
      help: isTable ? `A table is not read here. ${help}` : help,
      cause: `no rows ${missing.join()}`,
    });
  }
  return [...rows.values()].filter(({ id }) => /^(?:R|SRC-)\d+$/.test(id));
}

/** The row's value for a key that allows only some. Anything else is reported. */
export function chosenIn(row: Row, key: string, allowed: string[], report: Report): string | undefined {
  const field = row.field(key);
  const choice = field?.choice(allowed);
  if (choice !== undefined) return choice;
  const expected = listOf(allowed, "or");
  if (!field)
    report(row.at, `${row.id} has no ${quote(key)}.`, { help: `Add \`| ${key}: …\` with ${expected}.` });
  else if (!field.isPlaceholder) {
    report(
      field.valueAt,
      `The ${quote(key)} of ${row.id} is ${quote(field.value)}; in this phase it may be ${expected}.`,
    );
  }
  return undefined;
}

/** Reports the keys that a row needs and lacks. A placeholder is reported by the rule for those. */
export function checkNeeds(
  phase: Phase,
  row: Row,
  { text = [], paths = [] }: RowNeeds,
  as: string,
  report: Report,
): void {
  const has = (key: string, asPath: boolean): boolean => {
    const field = row.field(key);
    if (!field || field.isPlaceholder) return field !== undefined;
    if (field.isEmpty) return false;
    return (
      !asPath || field.citations.some(({ certain }) => certain) || phase.anchor.paths.in(field).length > 0
    );
  };
  const missing: string[] = [];
  for (const [index, need] of [...text, ...paths].entries()) {
    const asPath = index >= text.length;
    const keys = typeof need === "string" ? [need] : need;
    if (!keys.some((key) => has(key, asPath)))
      missing.push(`${asPath ? "a path in " : ""}${listOf(keys, "or")}`);
  }
  if (missing.length === 0) return;
  report(row.at, `${row.id} is ${as}, and lacks ${missing.join(" and ")}.`, {
    help: "Add each as `| Key: value`, with paths in backticks.",
  });
}

const comparable = (text: string): string => text.toLowerCase().replace(/[\s`'"“”‘’*\\]+/g, "");
const comparableText = derived((doc: Document) => comparable(doc.text.replace(/^\s*[-*+>] /gm, "")));

export function checkSourceQuote(phase: Phase, row: Row, report: Report): void {
  const field = row.field("Source Quote");
  const doc = phase.run.phase("00-requirements")?.doc;
  if (!field || field.isEmpty || !doc) return;
  const quoted = comparable(field.text).replace(/[.。]$/, "");
  if (comparableText(doc).includes(quoted)) return;
  report(field.valueAt, `The \`Source Quote\` of ${row.id} does not occur in \`00-requirements.md\`.`, {
    help: "Copy the words of the requirement exactly. Case, spacing, quotes and backticks do not count.",
  });
}
