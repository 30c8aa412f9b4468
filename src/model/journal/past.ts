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
  readonly #indexes = new Map<string, { read: number; byValue: Map<unknown, JournalEvent[]> }>();
  readonly #seals = new Map<string, Map<string, Seal>>();

  add(event: JournalEvent): void {
    this.events.push(event);
    if (!this.#byType.get(event.type)?.push(event)) this.#byType.set(event.type, [event]);
  }

  ofType(type: string): readonly JournalEvent[] {
    return this.#byType.get(type) ?? [];
  }

  /** The events of a type that have this string or number at a path, oldest first. */
  where(type: string, path: string, value: unknown): readonly JournalEvent[] {
    const index = this.#indexes.get(`${type} ${path}`) ?? { read: 0, byValue: new Map() };
    this.#indexes.set(`${type} ${path}`, index);
    const events = this.ofType(type);
    for (const event of events.slice(index.read)) {
      const values = itemsOf(valueAt(event, keysOf(path)));
      for (const key of values.length > 0 ? new Set(values) : [undefined]) {
        if (!index.byValue.get(key)?.push(event)) index.byValue.set(key, [event]);
      }
    }
    index.read = events.length;
    return index.byValue.get(value) ?? [];
  }

  /** The documents under a seal such as `approved`, by path. */
  sealed(name: string): Map<string, Seal> {
    const seals = this.#seals.get(name) ?? new Map<string, Seal>();
    this.#seals.set(name, seals);
    return seals;
  }
}
