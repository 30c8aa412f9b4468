import type { Place } from "../../markdown/place";

/** An id where it is defined, or where it is referred to. */
export interface Mention {
  id: string;
  at: Place;
}

/** Each item whose key an earlier item has, with the first of them. */
export function repeats<T>(items: Iterable<T>, keyOf: (item: T) => string): { first: T; repeat: T }[] {
  const seen = new Map<string, T>();
  const found: { first: T; repeat: T }[] = [];
  for (const item of items) {
    const first = seen.get(keyOf(item));
    if (first === undefined) seen.set(keyOf(item), item);
    else found.push({ first, repeat: item });
  }
  return found;
}

/** Case and leading zeros do not count. Separators do, since `1.11` is not `11.1`. */
export function idKey(id: string): string {
  return id
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/(?<=\d)[\s._-]+(?=\d)/g, ".")
    .replace(/[\s_-]+/g, "");
}

/** The references to an id that nothing defines. */
export function unresolved<T extends { id: string }>(references: T[], defined: Iterable<string>): T[] {
  const known = new Set([...defined].map(idKey));
  return references.filter(({ id }) => !known.has(idKey(id)));
}
