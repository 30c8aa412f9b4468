import { Document } from "../markdown/document";
import { applyEdits, type LineEdit } from "../markdown/edits";
import { lockField, lockHashOf } from "../model/recursive/hashes";
import type { Lockable } from "../model/recursive/lockable";
import { Refusal } from "../model/run";
import { nameOf } from "../snapshot/snapshot";

const lockLineEdits = (doc: Document): LineEdit[] =>
  [lockField(doc, "LockedAt"), lockField(doc, "LockHash")].flatMap((field) =>
    field ? { line: field.at.line, remove: 1, insert: [] } : [],
  );

/** Writes the status and the lines that follow it, in the plain form that every tool for the format reads. */
function withStatus(doc: Document, fields: Record<string, string>, others: LineEdit[] = []): string {
  const status = doc.field("Status");
  if (!status)
    throw new Refusal(`${nameOf(doc.path)} has no \`Status\` line. Add \`Status: DRAFT\` to its header.`);
  const { line } = status.at;
  // Backticks would not be valid YAML.
  const mark = doc.frontmatter?.contains(status.at) ? '"' : "`";
  const insert = Object.entries(fields).map(([label, value]) => `${label}: ${mark}${value}${mark}`);
  const isInTable = doc.lines[line - 1]?.trimStart().startsWith("|");
  const edits = isInTable
    ? [
        { line, remove: 1, insert: [] },
        { line: doc.header.endLine + 1, remove: 0, insert: ["", ...insert] },
      ]
    : [{ line, remove: 1, insert }];
  return applyEdits(doc.saved, [...edits, ...lockLineEdits(doc), ...others]);
}

/** The reference tool finds a verdict only as `Label: PASS`, so one written otherwise gets that line too. */
function plainGateLines({ doc, gates }: Lockable): LineEdit[] {
  return gates.flatMap(({ label, section, value }) =>
    section && value === "PASS" && !new RegExp(`${label}:\\s*PASS`).test(doc.text)
      ? { line: section.endLine + 1, remove: 0, insert: ["", `${label}: PASS`] }
      : [],
  );
}

export function lockedText(file: Lockable, time: string): { text: string; hash: string } {
  const { doc } = file;
  const withHash = (hash: string): string =>
    withStatus(doc, { Status: "LOCKED", LockedAt: time, LockHash: hash }, plainGateLines(file));
  const hash = lockHashOf(new Document(doc.path, withHash("0")));
  return { text: withHash(hash), hash };
}

export function unlockedText({ doc }: Lockable): string {
  return withStatus(doc, { Status: "DRAFT" });
}
