import { asList, type JournalDefinition, type Transition } from "../../protocol/journal";
import type { Step, Transfer } from "../run";
import { quote } from "../wording";
import type { JournalEvent } from "./chain";
import type { GuardContext, JournalHooks, Objection } from "./context";
import { Deadlines } from "./deadlines";
import { Flow, Memory, type Position } from "./flow";
import { objectionsTo } from "./guards";
import { legalStepsHelp, stepName } from "./legal-steps";
import { isReference, matches } from "./match";
import { artifactsOf, Past } from "./past";
import { interpolate, itemsOf, keysOf, type Lookup, ownValue, textOf, valueAt } from "./paths";
import type { JournaledRun } from "./run";

export interface Violation extends Objection {
  event: JournalEvent;
  kind: "order" | "guard";
  /** The later step that made up for it. */
  redeemedBy?: JournalEvent;
}

interface Move {
  position: Position;
  transition: Transition;
}

/** Walks events through a protocol's flows. */
export class Replay {
  readonly past = new Past();
  readonly flows: Flow[];
  readonly violations: Violation[] = [];
  readonly deadlines = new Deadlines();
  readonly milestones: Step[] = [];
  readonly transfers: Transfer[] = [];
  readonly #memory = new Memory();
  readonly #unredeemed = new Set<Violation>();

  constructor(
    readonly run: JournaledRun,
    definition: JournalDefinition | undefined,
    readonly hooks: JournalHooks,
  ) {
    this.flows = Object.entries(definition?.flows ?? {}).map(([name, flow]) => new Flow(name, flow));
  }

  flow(name: string): Flow | undefined {
    return this.flows.find((flow) => flow.name === name);
  }

  /** Reads paths as the YAML writes them. A path without `$` starts at the event. */
  lookup(event?: JournalEvent, position?: Position): Lookup {
    const memoryOf = (name: string): Memory =>
      position?.memory && position.flow.names.has(name) ? position.memory : this.#memory;
    const get: Lookup = (path) => {
      const keys = keysOf(path);
      if (!isReference(path)) return valueAt(event, keys);
      const [root = "", name = ""] = keys;
      if (root === "$event") return valueAt(event, keys, 1);
      if (root === "$key") return position?.key;
      if (root === "$count") return memoryOf(name).counts.get(name) ?? 0;
      if (root === "$state") return this.flow(name)?.positions.get(undefined)?.state;
      if (root !== "$fact") return valueAt(memoryOf(root.slice(1)).events.get(root.slice(1)), keys, 1);
      return valueAt(ownValue(this.hooks.facts, name)?.({ run: this.run, past: this.past, get }), keys, 2);
    };
    return get;
  }

  #positionsFor(event: JournalEvent): Position[] {
    const get = this.lookup(event);
    return this.flows.flatMap((flow) => {
      const { per, only } = flow.definition;
      if (!flow.types.has(event.type) || !matches(only, get)) return [];
      const keys = per === undefined ? [undefined] : [...new Set(itemsOf(get(per)).map(textOf))];
      return keys.map((key) => flow.positionOf(key));
    });
  }

  #outOfTurn(event: JournalEvent, position: Position, get: Lookup): Violation {
    const { flow, key, state } = position;
    const where = `The ${flow.name} flow${key === undefined ? "" : ` of ${quote(key)}`}`;
    const message = `${where} is at \`${state}\`, where ${stepName(event, flow, get)} is not a legal step.`;
    return { event, kind: "order", message, help: legalStepsHelp(this, position) };
  }

  /** What each flow makes of an event. All of them judge it by what held before it. */
  #judge(event: JournalEvent, recording: GuardContext["recording"]): { moves: Move[]; found: Violation[] } {
    const moves: Move[] = [];
    const found: Violation[] = [];
    for (const position of this.#positionsFor(event)) {
      const get = this.lookup(event, position);
      const fits = ({ on, when }: Transition): boolean => on === event.type && matches(when, get);
      const legal = position.flow.leaving(position.state).find(fits);
      if (legal) {
        const context = { run: this.run, past: this.past, get, event, recording };
        for (const objection of objectionsTo(legal, context, this.hooks))
          found.push({ ...objection, event, kind: "guard" });
      } else found.push(this.#outOfTurn(event, position, get));
      // The run went on from the illegal step, and so does the replay: one skipped step gives one finding.
      const transition = legal ?? position.flow.nearest(position.state, fits);
      if (transition) moves.push({ position, transition });
    }
    return { moves, found };
  }

  /** What stands against an event as the next one. It is not applied. */
  judge(event: JournalEvent, recording?: GuardContext["recording"]): Violation[] {
    return this.#judge(event, recording).found;
  }

  apply(event: JournalEvent): void {
    const { moves, found } = this.#judge(event, undefined);
    const errors = found.filter(({ severity }) => severity !== "warning");
    const kept: Violation[] = event.outOfOrder ? [{ event, kind: "guard", message: event.outOfOrder }] : [];
    const error = errors.find(({ kind }) => kind === "order") ?? errors[0] ?? kept[0];
    this.deadlines.reach(event);
    for (const move of moves) this.#show(move, event);
    for (const { transition } of error ? [] : moves) this.#redeem(transition.redeems, event);
    this.violations.push(...(error ? [error] : found));
    if (error) this.#unredeemed.add(error);
    this.past.add(event);
    this.#memory.events.set(event.type, event);
    for (const move of moves) this.#take(move, event);
  }

  #show({ position, transition: { milestone, transfer } }: Move, event: JournalEvent): void {
    const say = (text: string): string => interpolate(text, this.lookup(event, position));
    if (milestone) this.milestones.push({ name: say(milestone), state: "done", detail: event.at });
    if (transfer)
      this.transfers.push({
        ...transfer,
        from: say(transfer.from),
        to: say(transfer.to),
        label: say(transfer.label),
      });
  }

  #redeem(path: string | undefined, event: JournalEvent): void {
    if (path === undefined) return;
    const subject = (one: JournalEvent): string => textOf(valueAt(one, keysOf(path)));
    for (const violation of this.#unredeemed) {
      if (subject(violation.event) !== subject(event)) continue;
      violation.redeemedBy = event;
      this.#unredeemed.delete(violation);
    }
  }

  #take({ position, transition }: Move, event: JournalEvent): void {
    const { events, counts } = position.memory ?? this.#memory;
    for (const name of asList(transition.forget)) {
      events.delete(name);
      counts.delete(name);
    }
    for (const name of [event.type, ...asList(transition.as)]) events.set(name, event);
    for (const name of asList(transition.count)) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const { path, sha256 } of transition.seal || transition.unseal ? artifactsOf(event) : []) {
      for (const name of asList(transition.unseal)) this.past.sealed(name).delete(path);
      for (const name of asList(transition.seal)) this.past.sealed(name).set(path, { sha256, event });
    }
    const { flow } = position;
    flow.move(position, transition.to ?? position.state, event);
    if (transition.to === undefined) return;
    const due = flow.definition.states[position.state]?.due;
    this.deadlines.set(position, event, due && textOf(this.lookup(event, position)(due)));
  }
}
