import type { JournalEvent } from "./chain";
import type { Position } from "./flow";

export interface Deadline {
  position: Position;
  /** The event that set it. */
  since: JournalEvent;
  due: string;
  time: number;
  isOpen: boolean;
}

/** The times by which states must be left. The only clock is the journal's, so any day gives one result. */
export class Deadlines {
  /** Each with the first event that came after it. */
  readonly missed: { deadline: Deadline; event: JournalEvent }[] = [];
  readonly #current = new Map<Position, Deadline>();
  readonly #ahead = new Set<Deadline>();
  #earliest = Number.POSITIVE_INFINITY;

  /** Ends the deadline that a position was under, and starts the one of its new state. */
  set(position: Position, since: JournalEvent, due: string | undefined): void {
    const earlier = this.#current.get(position);
    if (earlier) {
      earlier.isOpen = false;
      this.#ahead.delete(earlier);
    }
    const time = due ? Date.parse(due) : Number.NaN;
    if (!due || Number.isNaN(time)) return;
    const deadline = { position, since, due, time, isOpen: true };
    this.#current.set(position, deadline);
    this.#ahead.add(deadline);
    this.#earliest = Math.min(this.#earliest, time);
  }

  reach(event: JournalEvent): void {
    const now = this.#ahead.size > 0 ? Date.parse(event.at) : Number.NaN;
    if (!(now > this.#earliest)) return;
    this.#earliest = Number.POSITIVE_INFINITY;
    for (const deadline of this.#ahead) {
      if (now > deadline.time) {
        this.missed.push({ deadline, event });
        this.#ahead.delete(deadline);
      } else this.#earliest = Math.min(this.#earliest, deadline.time);
    }
  }
}
