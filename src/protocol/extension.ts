import type { SchemaProblem } from "./schemas.lazy";

type Mapping = Record<string, unknown>;

/** Lists that an extension states anew. Every other list grows. */
const REPLACED = ["runs", "values", "reads", "is"];

const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const own = (parent: unknown, key: string): unknown =>
  typeof parent === "object" && parent !== null && Object.hasOwn(parent, key)
    ? (parent as Mapping)[key]
    : undefined;
const identityOf = (item: unknown): unknown => (isMapping(item) ? (item.id ?? item.name ?? item) : item);
const indexIn = (list: unknown[], item: unknown): number =>
  list.findIndex((other) => identityOf(other) === identityOf(item));

function mergeLists(base: unknown[], added: unknown[]): unknown[] {
  const list = [...base];
  for (const item of added) {
    const same = indexIn(list, item);
    const after = own(item, "after") === undefined ? -1 : indexIn(list, own(item, "after"));
    if (same >= 0) list[same] = merge(list[same], item);
    else list.splice(after < 0 ? list.length : after + 1, 0, item);
  }
  return list;
}

/** Lays an extension over its base. List items with the same `id` or `name` are one item. */
export function merge(base: unknown, change: unknown, key = ""): unknown {
  if (Array.isArray(base) && Array.isArray(change) && !REPLACED.includes(key))
    return mergeLists(base, change);
  if (!isMapping(base) || !isMapping(change)) return change;
  const merged = Object.fromEntries(
    Object.entries(change).map(([name, value]) => [name, merge(own(base, name), value, name)]),
  );
  // Profiles stand newest first, and the last is what a run that names none gets.
  return key === "profiles" ? { ...merged, ...base, ...merged } : { ...base, ...merged };
}

/** Where the extension wrote what stands at a path of the merged value. */
export function pathInExtension(merged: unknown, change: unknown, [key, ...rest]: string[]): string[] {
  if (key === undefined || merged === change) return key === undefined ? [] : [key, ...rest];
  const child = own(merged, key);
  const ownKey = Array.isArray(change) ? `${indexIn(change, child)}` : key;
  const written = own(change, ownKey);
  return written === undefined ? [] : [ownKey, ...pathInExtension(child, written, rest)];
}

const kindOf = (value: unknown): string =>
  Array.isArray(value)
    ? "a list"
    : isMapping(value)
      ? "a mapping"
      : value === null
        ? "empty"
        : `a ${typeof value}`;

/** Holds a value to the form of its `peers`: what the base has in the same place, or in the places beside it. */
export function* misfits(peers: unknown[], value: unknown, path: string[]): Generator<SchemaProblem> {
  const alike = peers.filter((peer) => kindOf(peer) === kindOf(value));
  if (peers.length > 0 && alike.length === 0) {
    yield { path, message: `\`${path.join(".")}\` is ${kindOf(value)}; expected ${kindOf(peers[0])}.` };
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* misfits(alike.flat(), item, [...path, `${index}`]);
  } else if (isMapping(value)) {
    const mappings = alike.filter(isMapping);
    const known = [...new Set(mappings.flatMap((peer) => Object.keys(peer)))];
    const values = mappings.flatMap((peer) => Object.values(peer));
    // A table takes new keys; a record, whose values differ in kind, does not.
    const isTable = new Set(values.map(kindOf)).size <= 1;
    for (const [key, child] of Object.entries(value)) {
      const same = mappings.flatMap((peer) => (own(peer, key) === undefined ? [] : [own(peer, key)]));
      if (same.length > 0 || isTable) yield* misfits(isTable ? values : same, child, [...path, key]);
      else
        yield {
          path: [...path, key],
          message: `Unknown key \`${key}\`; the keys here are ${known.join(", ")}.`,
        };
    }
    const needed =
      isTable || mappings.length < 2 ? [] : known.filter((key) => mappings.every((peer) => key in peer));
    for (const key of needed.filter((one) => !(one in value))) {
      yield { path, message: `\`${path.join(".")}\` lacks \`${key}\`.` };
    }
  }
}
