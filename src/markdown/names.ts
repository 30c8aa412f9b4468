const CACHED_KEYS = 4096;
const keys = new Map<string, string>();

/** What is left of a heading, label or value once case, spacing, punctuation and emphasis are set aside. */
export function nameKey(name: string): string {
  let key = keys.get(name);
  if (key === undefined) {
    key = name.toLowerCase().replace(/[^a-z0-9\u00c0-\u1fff\u3040-\ud7ff\uf900-\ufaff]+/g, "");
    if (keys.size >= CACHED_KEYS) keys.clear();
    if (name.length < 200) keys.set(name, key);
  }
  return key;
}

const NUMBERING = /^[\s*_]*(?:\d+(?:\.\d+)*[.、)）]?\s+|\d+[.、)）]|[一二三四五六七八九十]+[、.])/;

/** The key of a name without its numbering and without a remark in brackets: `9. Risks (open)` is `risks`. */
export function bareKey(name: string): string {
  return nameKey(name.replace(NUMBERING, "").replace(/(?<=\S)\s?[(（].*$/s, ""));
}

function editDistance(left: string, right: string): number {
  let previous = Array.from({ length: right.length + 1 }, (_, index) => index);
  for (let row = 0; row < left.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < right.length; column++) {
      const replace = (previous[column] ?? 0) + (left[row] === right[column] ? 0 : 1);
      current.push(Math.min(replace, (previous[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[right.length] ?? 0;
}

/** The candidate that is most likely a misspelling, a shortening or an extension of `wanted`. */
export function nearest<T>(
  wanted: string,
  candidates: Iterable<T>,
  nameOf: (item: T) => string,
): T | undefined {
  const wantedKey = nameKey(wanted);
  const tolerance = Math.floor(wantedKey.length / 4);
  let best: { item: T; distance: number } | undefined;
  for (const item of candidates) {
    const key = nameKey(nameOf(item));
    const [short, long] = key.length < wantedKey.length ? [key, wantedKey] : [wantedKey, key];
    const contained = long.includes(short) && short.length * 2 >= long.length;
    if (!contained && long.length - short.length > tolerance) continue;
    const distance = contained ? long.length - short.length : editDistance(key, wantedKey);
    if ((contained || distance <= tolerance) && distance < (best?.distance ?? Infinity))
      best = { item, distance };
  }
  return best?.item;
}
