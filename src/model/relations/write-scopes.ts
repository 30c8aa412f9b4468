import { cleanPath } from "../../markdown/citations";
import { pathMatcher } from "../../snapshot/patterns.lazy";
import { parentOf } from "../../snapshot/snapshot";

export interface Overlap<T> {
  first: T;
  second: T;
  /** The narrower of the two claims. */
  path: string;
}

interface Claim {
  writer: number;
  path: string;
}

const isPattern = (path: string): boolean => path.includes("*");
const append = <T>(map: Map<string, T[]>, key: string, item: T): void => {
  if (map.get(key)?.push(item) === undefined) map.set(key, [item]);
};

/**
 * The pairs of writers that claim the same file, once for each pair. A claim is a file, a folder or a
 * pattern with `*`. Two patterns overlap only where one covers the other, so a reported overlap is certain.
 */
export function overlaps<T>(
  writers: T[],
  scopeOf: (writer: T) => Iterable<string>,
  areParallel: (first: T, second: T) => boolean = () => true,
): Overlap<T>[] {
  const claims = writers.flatMap((one, writer) =>
    [...scopeOf(one)].map((path) => ({ writer, path: cleanPath(path).replace(/(?:^\.|\/?\*\*)$/, "") })),
  );
  // A pattern is filed under the folder that its first `*` stands in.
  const byPath = new Map<string, (Claim & { covers?: (path: string) => boolean })[]>();
  for (const claim of claims) {
    const { path } = claim;
    if (!isPattern(path)) append(byPath, path, claim);
    else append(byPath, parentOf(path.split("*", 1)[0] ?? ""), { ...claim, covers: pathMatcher([path]) });
  }
  const found = new Map<number, Overlap<T>>();
  for (const { writer, path } of claims) {
    for (let folder = path; ; folder = parentOf(folder)) {
      for (const other of byPath.get(folder) ?? []) {
        const [low, high] = [Math.min(writer, other.writer), Math.max(writer, other.writer)];
        const key = high * writers.length + low;
        if (low === high || found.has(key) || other.covers?.(path) === false) continue;
        const [first, second] = [writers[low] as T, writers[high] as T];
        if (areParallel(first, second)) found.set(key, { first, second, path: path || "." });
      }
      if (folder === "") break;
    }
  }
  return [...found].sort(([a], [b]) => a - b).map(([, overlap]) => overlap);
}
