import { schemaProblems } from "../../protocol/schemas.lazy";
import { sha256 } from "../recursive/hashes";

export { sha256 };

export const FORMAT_VERSION = 1;

export interface JournalEvent {
  v: number;
  seq: number;
  at: string;
  type: string;
  protocol?: string;
  /** Why the step was illegal when it was recorded. */
  outOfOrder?: string;
  hash?: string;
  [field: string]: unknown;
}

/** An event as a witness knows it. */
export interface Link {
  seq: number;
  hash: string;
}

export interface Damage {
  line: number;
  message: string;
}

export interface Chain {
  /** The events before any damage, as they are written. */
  events: JournalEvent[];
  /** The line of each. */
  lines: number[];
  damage?: Damage;
  /** A version of the format that is later than ours. */
  laterVersion?: number;
  /** Where a last line starts that was never finished. */
  tornAt?: number;
}

/** It covers values and not bytes, so line ends and spacing may change. */
function hashOf(event: JournalEvent, previous: JournalEvent | undefined): string {
  return sha256((previous?.hash ?? "") + JSON.stringify({ ...event, hash: undefined }));
}

export function chained(event: JournalEvent, previous: JournalEvent | undefined): JournalEvent {
  return { ...event, hash: hashOf(event, previous) };
}

export function headText({ seq, hash }: JournalEvent, protocol: string): string {
  return `${seq} ${hash} ${protocol}\n`;
}

export function readHead(text: string | undefined): (Link & { protocol: string }) | undefined {
  const [, seq, hash, protocol] = /^([1-9]\d*) ([0-9a-f]{64}) (\S+)$/.exec(text?.trim() ?? "") ?? [];
  return hash && protocol ? { seq: Number(seq), hash, protocol } : undefined;
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function faultIn(value: unknown, previous: JournalEvent | undefined): string | undefined {
  if (value === undefined) return "This line is not JSON; expected one event.";
  const [problem] = schemaProblems("journalLine", value);
  if (problem) return `This line is not an event that \`recursive record\` wrote. ${problem.message}`;
  const event = value as JournalEvent;
  const due = (previous?.seq ?? 0) + 1;
  if (event.seq !== due)
    return `This is event ${event.seq} where event ${due} belongs: lines were removed, repeated or reordered.`;
  return event.hash === hashOf(event, previous)
    ? undefined
    : `Event ${event.seq} does not match its hash: it was edited, or comes from another journal.`;
}

export function readChain(text: string): Chain {
  const chain: Chain = { events: [], lines: [] };
  const written = text.trimEnd();
  const lines = written.split("\n");
  for (const [index, raw] of lines.entries()) {
    const line = raw.trim();
    if (line === "") continue;
    const value = parse(line);
    if (value === undefined && index === lines.length - 1 && line.startsWith("{"))
      return { ...chain, tornAt: written.length - raw.length };
    const version = (value as Partial<JournalEvent> | null | undefined)?.v;
    if (typeof version === "number" && version > FORMAT_VERSION) return { ...chain, laterVersion: version };
    const message = faultIn(value, chain.events.at(-1));
    if (message) return { ...chain, damage: { line: index + 1, message } };
    chain.events.push(value as JournalEvent);
    chain.lines.push(index + 1);
  }
  return chain;
}

export function holds({ events }: Chain, { seq, hash }: Link): boolean {
  return events[seq - 1]?.hash === hash;
}
