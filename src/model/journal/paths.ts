/** Gives the value at a path such as `result.findings[].id`. */
export type Lookup = (path: string) => unknown;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function ownValue<T>(table: Record<string, T> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function itemsOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

export function isPresent(value: unknown): boolean {
  return typeof value === "string" ? value.trim() !== "" : itemsOf(value).length > 0;
}

const parsed = new Map<string, string[]>();

/** The keys of a path. `[]`, which stands for every item of a list, is a key of its own. */
export function keysOf(path: string): string[] {
  let keys = parsed.get(path);
  if (!keys) {
    keys = path.match(/\[\]|[^.[\]]+/g) ?? [];
    parsed.set(path, keys);
  }
  return keys;
}

/** A path with `[]` gives a list. */
export function valueAt(root: unknown, keys: string[], from = 0): unknown {
  let value = root;
  for (let index = from; index < keys.length; index++) {
    const key = keys[index] ?? "";
    if (key === "[]") return itemsOf(value).flatMap((item) => itemsOf(valueAt(item, keys, index + 1)));
    value = isObject(value) ? ownValue(value, key) : undefined;
  }
  return value;
}

/** Changes what stands at a path. The original is left alone, and is returned where nothing changes. */
export function updatedAt(root: unknown, keys: string[], change: (value: unknown) => unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return change(root);
  if (key === "[]") return Array.isArray(root) ? root.map((item) => updatedAt(item, rest, change)) : root;
  if (!isObject(root) || !Object.hasOwn(root, key)) return root;
  const value = updatedAt(root[key], rest, change);
  return value === root[key] ? root : { ...root, [key]: value };
}

export function textOf(value: unknown): string {
  return itemsOf(value)
    .map((item) => (typeof item === "string" ? item : JSON.stringify(item)))
    .join(", ");
}

/** Replaces each `{{path}}`. */
export function interpolate(template: string, lookup: Lookup): string {
  return template.replace(/\{\{\s*(.*?)\s*\}\}/g, (_, path: string) => textOf(lookup(path)) || "…");
}
