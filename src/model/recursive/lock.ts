import type { Document } from "../../markdown/document";
import type { Field } from "../../markdown/field";
import { derived } from "../remembered";
import { lockField, lockHashOf, matchesLockHash } from "./hashes";

export interface Lock {
  timeField?: Field;
  hashField?: Field;
  /** Milliseconds since 1970, where `LockedAt` is a real time. */
  time?: number;
  /** Where `LockHash` is 64 hex digits. */
  recordedHash?: string;
  /** The text is the one that was locked. */
  intact: boolean;
  /** What stands for this text in receipts: the recorded hash while it holds, otherwise the actual one. */
  hash: string;
}

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;

/** An ISO 8601 date and time. One without a zone is taken as UTC, so that every machine reads it alike. */
export function parseTime(text: string): number | undefined {
  const [, date, time, zone = "Z"] = TIME.exec(text) ?? [];
  const parsed = Date.parse(
    `${date}T${time}${/\d/.test(zone) ? zone.replace(/(\d\d):?(\d\d)/, "$1:$2") : "Z"}`,
  );
  // Date.parse rolls 30 February over into March.
  return Number.isNaN(parsed) || !new Date(`${date}`).toISOString().startsWith(`${date}`)
    ? undefined
    : parsed;
}

export function formatTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}

export function statusOf(doc: Document): "DRAFT" | "LOCKED" | undefined {
  return doc.field("Status")?.choice(["DRAFT", "LOCKED"]);
}

export function hashIn(field: Field | undefined): string | undefined {
  return /^(?:sha-?256:\s*)?([0-9a-f]{64})$/.exec(field?.value.toLowerCase() ?? "")?.[1];
}

/** The lock of a file whose status is LOCKED, sound or not. */
export const readLock = derived((doc: Document): Lock | undefined => {
  if (statusOf(doc) !== "LOCKED") return undefined;
  const timeField = lockField(doc, "LockedAt");
  const hashField = lockField(doc, "LockHash");
  const recordedHash = hashIn(hashField);
  const intact = recordedHash !== undefined && matchesLockHash(doc, recordedHash);
  const hash = intact ? recordedHash : lockHashOf(doc);
  return { timeField, hashField, time: parseTime(timeField?.value ?? ""), recordedHash, intact, hash };
});
