import { nameKey } from "../../markdown/names";
import type { EventDefinition } from "../../protocol/journal";
import { listOf } from "../wording";
import type { JournalEvent } from "./chain";
import { isObject, keysOf, updatedAt } from "./paths";

type Rewrite = [keys: string[], change: (value: unknown) => unknown];

const rewrites = new WeakMap<EventDefinition, Rewrite[]>();

function aliasRewrite([path, others]: [string, string[]]): Rewrite {
  const keys = keysOf(path);
  const name = keys.at(-1) ?? "";
  const rename = (parent: unknown): unknown => {
    if (!isObject(parent) || Object.hasOwn(parent, name)) return parent;
    const used = others.find((other) => Object.hasOwn(parent, other));
    return used === undefined ? parent : { ...parent, [name]: parent[used] };
  };
  return [keys.slice(0, -1), rename];
}

function labelRewrite([path, labels]: [string, Record<string, string[]>]): Rewrite {
  const meanings = new Map(
    Object.entries(labels).flatMap(([value, others]) =>
      [value, ...others].map((one) => [nameKey(one) || one, value]),
    ),
  );
  return [
    keysOf(path),
    (value) => (typeof value === "string" && meanings.get(nameKey(value) || value)) || value,
  ];
}

/** The event in the protocol's own names and labels. The journal keeps it as the agent gave it. */
export function canonical(definition: EventDefinition, event: JournalEvent): JournalEvent {
  let all = rewrites.get(definition);
  if (!all) {
    const { aliases = {}, labels = {} } = definition;
    all = [...Object.entries(aliases).map(aliasRewrite), ...Object.entries(labels).map(labelRewrite)];
    rewrites.set(definition, all);
  }
  return all.reduce((value, [keys, change]) => updatedAt(value, keys, change) as JournalEvent, event);
}

export function unknownType(type: string, events: Record<string, EventDefinition>): string {
  return `The protocol has no event ${listOf([type])}; expected ${listOf(Object.keys(events), "or", 40)}.`;
}
