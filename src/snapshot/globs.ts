import { findPaths, pathMatcher } from "./patterns.lazy";
import { parentOf, type Snapshot } from "./snapshot";

export const isGlob = (path: string): boolean => /[*?]|\{.*,.*\}/.test(path);

/** `src/*` and `src/**` stand for the folder, which spares loading the glob library for the usual case. */
const withoutWildcardEnd = (path: string): string => path.replace(/(?:\/\*\*?)+$/, "");

/** A test for whether a file is one of these paths, lies in one of these folders or matches one of these globs. */
export function coverageOf(paths: string[]): (file: string) => boolean {
  const patterns = paths.map(withoutWildcardEnd);
  const literal = new Set(patterns);
  const globs = patterns.filter(isGlob);
  let matches: ((file: string) => boolean) | undefined;
  return (file) => {
    for (let path = file; path !== ""; path = parentOf(path)) if (literal.has(path)) return true;
    if (!globs.some((glob) => file.startsWith(glob.slice(0, glob.search(/[*?{[]/))))) return false;
    matches ??= pathMatcher(globs);
    return matches(file);
  };
}

/** Whether a snapshot has this file or folder, or anything that matches this glob. */
export function holdsPath(snapshot: Snapshot, path: string): boolean {
  if (snapshot.kind(path)) return true;
  if (!isGlob(path)) return false;
  const pattern = withoutWildcardEnd(path);
  return isGlob(pattern) ? findPaths(snapshot, [pattern]).length > 0 : snapshot.kind(pattern) === "folder";
}
