import { type Place, startOf } from "../../markdown/place";
import type { JournalDefinition } from "../../protocol/journal";
import { eventProblems } from "../../protocol/journal-schemas.lazy";
import type { Repository } from "../../snapshot/repository";
import { TreeDigests } from "../../snapshot/tree-digest";
import { type NextStep, RUNS_FOLDER, type Step, type Transfer } from "../run";
import { counted, quote } from "../wording";
import { type Chain, holds, type JournalEvent, readChain, readHead, sha256 } from "./chain";
import type { JournalHooks, Objection } from "./context";
import { canonical, unknownType } from "./events";
import { headPath, journalPath } from "./files";
import type { Flow, Position } from "./flow";
import { type LegalStep, legalStepsHelp, nextSteps } from "./legal-steps";
import { ownValue } from "./paths";
import { Replay } from "./replay";
import type { JournaledRun } from "./run";

export interface Fault extends Objection {
  at: Place;
}

const RESTORE =
  "Only `recursive record` writes a journal. Undo the change, or restore journal.jsonl and journal.head together from git.";

const digestsByRepository = new WeakMap<Repository, Map<string, TreeDigests>>();

/** A run's journal, read and replayed on first use. It is there to be asked even where the file is not. */
export class Journal {
  readonly path: string;
  readonly headPath: string;
  readonly definition?: JournalDefinition;
  /** The text of the file, or `""`. */
  readonly text: string;
  readonly chain: Chain;
  /** The protocol that it names, where that is not the run's: two protocols have a run of this id. */
  readonly foreignProtocol?: string;
  /** The first sign that it was edited, reordered or truncated. */
  readonly damage?: Fault;
  readonly #invalid: Fault[] = [];
  #replay?: Replay;

  constructor(
    readonly run: JournaledRun,
    readonly hooks: JournalHooks,
  ) {
    this.path = journalPath(run.id);
    this.headPath = headPath(run.id);
    this.definition = run.protocol.definition.journal;
    const content =
      this.definition && run.snapshot.kind(this.path) ? run.snapshot.read(this.path) : undefined;
    // A write can break off inside a character.
    const wholeLines = content?.problem ? content.wholeLines : undefined;
    this.text = content?.text ?? wholeLines ?? "";
    this.chain = { tornAt: wholeLines?.length, ...readChain(this.text) };
    const protocol = this.chain.events[0]?.protocol;
    if (protocol !== undefined && protocol !== run.protocol.id) this.foreignProtocol = protocol;
    else if (content?.problem && wholeLines === undefined)
      this.damage = { at: startOf(this.path), message: `The journal ${content.problem}.`, help: RESTORE };
    else if (this.definition && !this.chain.laterVersion) this.damage = this.#findDamage();
  }

  #findDamage(): Fault | undefined {
    const { snapshot } = this.run;
    const { events, lines, damage } = this.chain;
    const fault = (file: string, line: number, message: string): Fault => ({
      at: { file, line, column: 1 },
      message,
      help: RESTORE,
    });
    if (damage) return fault(this.path, damage.line, damage.message);
    if (!snapshot.kind(this.headPath)) {
      // The head is written second, so a crash can leave a first event without one.
      if (events.length <= 1) return undefined;
      const help = "Restore it, and stage and commit it together with the journal.";
      return {
        at: startOf(this.path),
        message: "journal.head is missing, so nothing shows that the journal is whole.",
        help,
      };
    }
    const head = readHead(snapshot.read(this.headPath).text);
    if (!head)
      return fault(
        this.headPath,
        1,
        "This file should hold the number and hash of the last event, and the protocol.",
      );
    if (holds(this.chain, head)) return undefined;
    const message =
      head.seq > events.length
        ? `The journal has ${counted(events.length, "event")}, and journal.head says that ${head.seq} were recorded: it was truncated.`
        : `Event ${head.seq} is not the one that journal.head names: the journal was rewritten.`;
    return fault(
      snapshot.kind(this.path) ? this.path : this.headPath,
      lines[head.seq - 1] ?? lines.at(-1) ?? 1,
      message,
    );
  }

  /** Whether the run keeps a journal, sound or not. */
  get exists(): boolean {
    return this.isSound || this.damage !== undefined || this.chain.laterVersion !== undefined;
  }

  /** Whether it has events that can be replayed. */
  get isSound(): boolean {
    return this.chain.events.length > 0 && !this.damage && !this.foreignProtocol && !this.chain.laterVersion;
  }

  /** A journal that is not sound is replayed as an empty one. */
  get replay(): Replay {
    if (this.#replay) return this.#replay;
    const replay = new Replay(this.run, this.definition, this.hooks);
    this.#replay = replay;
    const types = this.definition?.events ?? {};
    for (const written of this.isSound ? this.chain.events : []) {
      const definition = ownValue(types, written.type);
      const event = definition ? canonical(definition, written) : written;
      const problems = definition ? eventProblems(definition, event) : [unknownType(event.type, types)];
      if (problems.length > 0) this.#invalid.push({ at: this.placeOf(event), message: problems.join(" ") });
      // Guards rely on the schema, and later events would be judged by a history with a hole in it.
      else if (this.#invalid.length === 0) replay.apply(event);
    }
    return replay;
  }

  /** The events that do not fit their schema. The replay stops at the first. */
  get invalidEvents(): Fault[] {
    return this.replay && this.#invalid;
  }

  /** In the protocol's own names and labels. */
  get events(): readonly JournalEvent[] {
    return this.replay.past.events;
  }

  placeOf({ seq }: JournalEvent): Place {
    return { file: this.path, line: this.chain.lines[seq - 1] ?? 1, column: 1 };
  }

  /** Whether it has events, and every flow is in a final state. */
  get isFinished(): boolean {
    return (
      this.isSound &&
      this.invalidEvents.length === 0 &&
      this.replay.flows.every(({ unsettled }) => unsettled.size === 0)
    );
  }

  /** Flows that start at rest are finished between any two steps, so there the documents have to say so. */
  get hasEnded(): boolean {
    const leadsSomewhere = ({ definition: { per, start, states } }: Flow): boolean =>
      !per && !states[start]?.final;
    return this.isFinished && (this.replay.flows.some(leadsSomewhere) || this.run.state === "closed");
  }

  stateOf(flow: string, key?: string): string | undefined {
    return this.replay.flow(flow)?.positionOf(key).state;
  }

  legalAt(position: Position): string {
    return legalStepsHelp(this.replay, position);
  }

  /** With no journal, these are the first steps of the flows. */
  nextSteps(): LegalStep[] {
    return nextSteps(this.replay);
  }

  nextStep(): NextStep | undefined {
    if (this.exists && (!this.isSound || this.invalidEvents.length > 0))
      return { description: `Repair ${this.path}.`, command: `recursive lint ${this.run.id}` };
    const [step] = this.nextSteps();
    return step && { description: step.description, command: step.command, actor: step.actor };
  }

  /** The milestones that were reached, then the step that is due. */
  timeline(): Step[] {
    const next = this.exists ? this.nextStep() : undefined;
    const active: Step[] = next ? [{ name: next.description, state: "active", detail: next.actor }] : [];
    return [...this.replay.milestones, ...active];
  }

  transfers(): Transfer[] {
    return this.replay.transfers;
  }

  get digests(): TreeDigests {
    const { repository } = this.run.project;
    const outside = (this.definition?.outsideTree ?? []).map((path) => path.replace(/^\.?\/|\/$/g, ""));
    const known = digestsByRepository.get(repository) ?? new Map<string, TreeDigests>();
    const digests = known.get(outside.join("\0")) ?? new TreeDigests(repository, [RUNS_FOLDER, ...outside]);
    digestsByRepository.set(repository, known.set(outside.join("\0"), digests));
    return digests;
  }

  /** The files of the digest that differ from HEAD. */
  get changedFiles(): string[] {
    const { digests } = this;
    return [...this.run.project.repository.uncommitted.keys()].filter((path) => digests.covers(path)).sort();
  }

  /** The hash of a document. Line ends, spaces after a line and ticks in checkboxes do not count. */
  hashOf(path: string): string | undefined {
    const { text } = this.run.snapshot.read(path);
    if (text === undefined) return undefined;
    const plain = text
      .replace(/^\uFEFF/, "")
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd().replace(/^([\s>]*(?:[-*+]|\d+[.)])\s+\[)[xX]\]/, "$1 ]"))
      .join("\n")
      .trimEnd();
    return sha256(this.hooks.textToHash?.(path, plain) ?? plain);
  }

  /** The documents whose text is no longer the one under a seal. One that is gone has not changed. */
  changedSince(seal: string): Fault[] {
    const { snapshot } = this.run;
    return [...this.replay.past.sealed(seal)]
      .filter(([path, { sha256: hash }]) => snapshot.kind(path) && this.hashOf(path) !== hash)
      .map(([path, { event }]) => ({
        at: startOf(path),
        message: `${quote(path)} changed after it was ${seal} (event ${event.seq} of the journal).`,
        help: `Undo the change, or record the revision and have it ${seal} again.`,
      }));
  }
}

export function laterVersion({ path, chain }: Journal): string {
  return `${path} is in version ${chain.laterVersion} of the format. Update recursive-lint to read it.`;
}
