import { nearest } from "../../markdown/names";
import { asList, ENVELOPE, type EventDefinition, fillsOf } from "../../protocol/journal";
import { eventProblems } from "../../protocol/journal-schemas.lazy";
import { CannotCheck, UsageError } from "../../snapshot/errors";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../snapshot/snapshot";
import type { Finding } from "../finding";
import { Refusal, type Run } from "../run";
import { listOf, quote } from "../wording";
import { chained, FORMAT_VERSION, headText, type JournalEvent } from "./chain";
import type { Objection } from "./context";
import { canonical, unknownType } from "./events";
import { fillerNamed } from "./fillers";
import type { Journal } from "./journal";
import { laterVersion } from "./journal";
import { matches } from "./match";
import { isObject, isPresent, ownValue } from "./paths";
import { JournaledRun } from "./run";
import { lossesOf } from "./witnesses";

export interface RecordRequest {
  type: string;
  data: unknown;
  at: Date;
  /** Records a step even where it is illegal. It is then a finding. */
  outOfOrder?: boolean;
  /** What lint reports about the run now. */
  findings: Finding[];
}

export interface Recorded {
  /** To be written in this order. */
  files: { path: string; text: string }[];
  event: JournalEvent;
  warnings: string[];
}

const MAX_DEPTH = 64;

const inWords = ({ message, help }: Objection): string => (help ? `${message} ${help}` : message);

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function holdsBlank(name: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => holdsBlank(name, item));
  return isObject(value)
    ? Object.entries(value).some((entry) => holdsBlank(...entry))
    : value === `<${name}>`;
}

/** Adding to a damaged journal would move its head, and so hide the damage. */
function assertWritable(journal: Journal): void {
  const { foreignProtocol, chain, path } = journal;
  if (foreignProtocol)
    throw new Refusal(`${path} belongs to a run of ${quote(foreignProtocol)}. Give this run another id.`);
  if (chain.laterVersion) throw new CannotCheck(laterVersion(journal));
  const fault = journal.damage ?? journal.invalidEvents[0] ?? lossesOf(journal)[0];
  if (fault) throw new Refusal(`${fault.at.file}:${fault.at.line}: ${inWords(fault)}`);
}

function fieldsOf(definition: EventDefinition, { type, data }: RecordRequest): Record<string, unknown> {
  if (!isObject(data)) throw new UsageError("The data must be one JSON object.");
  if (isTooDeep(data)) throw new UsageError(`The data is nested deeper than the limit of ${MAX_DEPTH}.`);
  const { fields = {}, fill = {}, aliases = {}, open } = definition;
  const known = [
    ...Object.keys({ ...fields, ...fill }),
    ...Object.keys(fields).flatMap((name) => aliases[name] ?? []),
  ];
  // Agents write null for a field that they have no value for.
  const given = Object.entries(data).filter(
    ([name, value]) => value !== null && !(name === "type" && value === type),
  );
  for (const [name, value] of given) {
    if (holdsBlank(name, value))
      throw new UsageError(`${quote(name)} still holds its blank; give its value.`);
    if (ENVELOPE.includes(name))
      throw new UsageError(`${quote(name)} is filled in by the journal; leave it out.`);
    if (open || known.includes(name)) continue;
    const near = nearest(name, known, String);
    const hint = near
      ? `Did you mean ${quote(near)}?`
      : `It takes ${listOf(Object.keys(fields), "and", 40) || "none"}.`;
    throw new UsageError(`\`${type}\` has no field ${quote(name)}. ${hint}`);
  }
  return Object.fromEntries(given);
}

function assertValid(definition: EventDefinition, event: JournalEvent, pending?: string[]): void {
  const problems = eventProblems(definition, canonical(definition, event), pending);
  if (problems.length > 0) throw new UsageError(`This \`${event.type}\` is not valid. ${problems.join(" ")}`);
}

function filled(
  { run, replay, hooks }: Journal,
  definition: EventDefinition,
  given: JournalEvent,
): JournalEvent {
  const fills = fillsOf(definition);
  assertValid(
    definition,
    given,
    fills.map(([field]) => field),
  );
  const written = { ...given };
  for (const [field, use] of fills) {
    const event = canonical(definition, written);
    const get = replay.lookup(event);
    if (!matches(use.when, get)) continue;
    const sources = asList(use.from).map(get);
    const source = sources.find(isPresent) ?? sources.find(Array.isArray);
    written[field] = fillerNamed(
      use.with,
      hooks,
    )({ run, past: replay.past, get, event, given: event[field], source });
  }
  // What is judged now must be what is read back later.
  const event = JSON.parse(JSON.stringify(written));
  assertValid(definition, event);
  return event;
}

/** The whole of `recursive record` but for reading and writing. The run is spent afterwards. */
export function recordEvent(run: Run, request: RecordRequest): Recorded {
  const journal = run instanceof JournaledRun ? run.journal : undefined;
  if (!journal?.definition) throw new UsageError(`Runs of ${run.protocol.id} keep no journal.`);
  const { type, at, outOfOrder, findings } = request;
  const definition = ownValue(journal.definition.events, type);
  if (!definition) throw new UsageError(unknownType(type, journal.definition.events));
  const fields = fieldsOf(definition, request);
  assertWritable(journal);

  const { chain, replay } = journal;
  const previous = chain.events.at(-1);
  const protocol = previous ? undefined : run.protocol.id;
  const envelope = { v: FORMAT_VERSION, seq: chain.events.length + 1, at: at.toISOString(), type, protocol };
  const draft = filled(journal, definition, { ...envelope, ...fields });
  const objections = replay.judge(canonical(definition, draft), { findings });
  const errors = objections.filter(({ severity }) => severity !== "warning");
  if (errors.length > 0 && !outOfOrder) {
    const lastResort =
      "If the step has already happened, record it with --out-of-order; it is then a finding.";
    throw new Refusal([...new Set(errors.map(inWords)), lastResort].join("\n"));
  }

  const event = chained({ ...draft, outOfOrder: errors[0]?.message }, previous);
  replay.apply(canonical(definition, event));
  const kept = journal.text.slice(0, chain.tornAt);
  const lineEnd = kept.includes("\r\n") ? "\r\n" : "\n";
  const gap = kept === "" || kept.endsWith("\n") ? "" : lineEnd;
  const text = `${kept}${gap}${JSON.stringify(event)}${lineEnd}`;
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new Refusal(`With this event the journal ${TOO_LARGE.problem}. Cite long output by its path.`);
  return {
    files: [
      { path: journal.path, text },
      { path: journal.headPath, text: headText(event, run.protocol.id) },
    ],
    event,
    warnings: objections.map(inWords),
  };
}
