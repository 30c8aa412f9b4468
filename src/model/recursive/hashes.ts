import { createHash } from "node:crypto";
import type { Document } from "../../markdown/document";
import type { Field } from "../../markdown/field";
import { compareText } from "../finding";
import { derived } from "../remembered";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

const BOM = "\uFEFF";

// A byte order mark counts in a hash, but adding or dropping one changes nothing that was claimed.
const ownMark = (doc: Document): string => (doc.saved.startsWith(BOM) ? BOM : "");
const otherMark = (doc: Document): string => (ownMark(doc) ? "" : BOM);

/** The lock lines belong in the header, but the format accepts them anywhere. */
export function lockField(doc: Document, name: "LockedAt" | "LockHash"): Field | undefined {
  return doc.field(name) ?? doc.body.field(name);
}

function textUnderLock(doc: Document): string {
  const line = (lockField(doc, "LockHash")?.at.line ?? 0) - 1;
  const isPlain = line < 0 || doc.lines[line]?.trimStart().startsWith("LockHash:");
  const text = isPlain ? doc.text : doc.lines.toSpliced(line, 1).join("\n");
  let kept = "";
  let done = 0;
  for (let index = text.indexOf("LockHash:"); index >= 0; index = text.indexOf("LockHash:", index + 1)) {
    const start = text.lastIndexOf("\n", index) + 1;
    const end = text.indexOf("\n", index) + 1 || text.length;
    if (!/[^ \t]/.test(text.slice(start, index))) {
      kept += text.slice(done, start);
      done = end;
    }
    index = end - 1;
  }
  return kept + text.slice(done);
}

/** The SHA-256 of the text with LF line ends and without its `LockHash:` lines. */
export const lockHashOf = derived((doc: Document): string => sha256(ownMark(doc) + textUnderLock(doc)));

export function matchesLockHash(doc: Document, hash: string): boolean {
  return lockHashOf(doc) === hash || sha256(otherMark(doc) + textUnderLock(doc)) === hash;
}

/** `Artifact Content Hash`: the SHA-256 of the whole text with LF line ends. */
export function contentHashOf(doc: Document): string {
  return sha256(ownMark(doc) + doc.text);
}

function* textsBeforeLock(doc: Document): Generator<string> {
  yield doc.text;
  const lockLines = [lockField(doc, "LockedAt"), lockField(doc, "LockHash")].map((field) => field?.at.line);
  const statusLine = doc.field("Status")?.at.line;
  const asDraft = (status: (line: string) => string): string =>
    doc.lines
      .map((line, index) => (index + 1 === statusLine ? status(line) : line))
      .filter((_, index) => !lockLines.includes(index + 1))
      .join("\n");
  yield asDraft((line) => line.replace(/locked/i, "DRAFT"));
  // Locking may also have put the value in backticks.
  yield asDraft((line) => line.replace(/`?locked`?/i, "DRAFT"));
}

/** Whether the hash is that of this text, or of the draft that became this text by being locked. */
export function matchesContentHash(doc: Document, hash: string): boolean {
  for (const text of textsBeforeLock(doc))
    if ([ownMark(doc), otherMark(doc)].some((mark) => sha256(mark + text) === hash)) return true;
  return false;
}

/** JSON as Python's `json.dumps(value, sort_keys=True)` writes it, which is what a receipt's own hash covers. */
export function pythonJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(pythonJson).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    const pairs = entries
      .sort(([a], [b]) => compareText(a, b))
      .map((pair) => pair.map(pythonJson).join(": "));
    return `{${pairs.join(", ")}}`;
  }
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escapeUnit);
}
