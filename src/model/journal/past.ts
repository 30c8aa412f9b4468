import type { JournalEvent } from "./chain";
import { isObject, itemsOf, keysOf, valueAt } from "./paths";

/** A document as an event vouched for it. */
export interface Seal {
  sha256: string;
  event: JournalEvent;
}

export function artifactsOf({ artifacts }: JournalEvent): { path: string; sha256: string }[] {
  return itemsOf(artifacts).flatMap((one) =>
    isObject(one) && typeof one.path === "string" ? [{ path: one.path, sha256: String(one.sha256) }] : [],
  );
}

/** The events replayed so far. Every question is answered from an index, so a replay stays linear. */
export class Past {
  readonly events: JournalEvent[] = [];
  readonly #byType = new Map<string, JournalEvent[]>();
  readonly #summaries = new Map<string, { read: number; value: unknown }>();
  readonly #seals = new Map<string, Map<string, Seal>>();

  add(event: JournalEvent): void {
    this.events.push(event);
    if (!this.#byType.get(event.type)?.push(event)) this.#byType.set(event.type, [event]);
  }

  ofType(type: string): readonly JournalEvent[] {
    return this.#byType.get(type) ?? [];
  }

  /** A summary of the events of a type, kept under a name. Each event is added to it only once. */
  summary<T>(name: string, type: string, start: () => T, add: (summary: T, event: JournalEvent) => void): T {
    const key = `${type} ${name}`;
    const kept = this.#summaries.get(key) ?? { read: 0, value: start() };
    this.#summaries.set(key, kept);
    const events = this.ofType(type);
    for (const event of events.slice(kept.read)) add(kept.value as T, event);
    kept.read = events.length;
    return kept.value as T;
  }

  /** The events of a type that have this string or number at a path, oldest first. */
  where(type: string, path: string, value: unknown): readonly JournalEvent[] {
    const file = (byValue: Map<unknown, JournalEvent[]>, event: JournalEvent): void => {
      const values = itemsOf(valueAt(event, keysOf(path)));
      for (const key of values.length > 0 ? new Set(values) : [undefined]) {
        if (!byValue.get(key)?.push(event)) byValue.set(key, [event]);
      }
    };
    return this.summary(`where ${path}`, type, () => new Map(), file).get(value) ?? [];
  }

  /** The documents under a seal such as `approved`, by path. */
  sealed(name: string): Map<string, Seal> {
    const seals = this.#seals.get(name) ?? new Map<string, Seal>();
    this.#seals.set(name, seals);
    return seals;
  }
}
