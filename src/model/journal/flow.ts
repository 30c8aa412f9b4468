import { ANY_STATE, asList, type FlowDefinition, type Transition } from "../../protocol/journal";
import type { JournalEvent } from "./chain";

/** Remembered events and counters, by name. */
export class Memory {
  readonly events = new Map<string, JournalEvent>();
  readonly counts = new Map<string, number>();
}

/** Where one flow stands: the only time it runs or, for a flow with `per`, the time for one key. */
export interface Position {
  flow: Flow;
  key?: string;
  state: string;
  /** The event that led into the state. */
  since?: JournalEvent;
  /** Its own, in a flow with `per`. */
  memory?: Memory;
}

export class Flow {
  readonly positions = new Map<string | undefined, Position>();
  /** Those that are not in a final state. */
  readonly unsettled = new Set<Position>();
  readonly types: Set<string>;
  /** The events and counters that this flow's transitions name. */
  readonly names: Set<string>;
  readonly #leaving = new Map<string, Transition[]>();

  constructor(
    readonly name: string,
    readonly definition: FlowDefinition,
  ) {
    const { transitions, per } = definition;
    this.types = new Set(transitions.map(({ on }) => on));
    this.names = new Set(transitions.flatMap((one) => [one.on, ...asList(one.as), ...asList(one.count)]));
    if (per === undefined) this.move(this.positionOf(undefined), definition.start);
  }

  positionOf(key: string | undefined): Position {
    const { start: state, per } = this.definition;
    return this.positions.get(key) ?? { flow: this, key, state, memory: per ? new Memory() : undefined };
  }

  move(position: Position, state: string, event?: JournalEvent): void {
    if (state !== position.state || !position.since) position.since = event;
    position.state = state;
    this.positions.set(position.key, position);
    if (this.definition.states[state]?.final) this.unsettled.delete(position);
    else this.unsettled.add(position);
  }

  leaving(state: string): Transition[] {
    let found = this.#leaving.get(state);
    if (!found) {
      found = this.definition.transitions.filter(({ from }) =>
        asList(from).some((name) => name === state || name === ANY_STATE),
      );
      this.#leaving.set(state, found);
    }
    return found;
  }

  /** The fitting transition that the fewest skipped steps lead to, or else any that fits. */
  nearest(state: string, fits: (transition: Transition) => boolean): Transition | undefined {
    const reached = new Set([state]);
    for (const current of reached) {
      const transitions = this.leaving(current);
      const found = transitions.find(fits);
      if (found) return found;
      for (const { to, aside } of transitions) if (to !== undefined && !aside) reached.add(to);
    }
    return this.definition.transitions.find(fits);
  }
}
