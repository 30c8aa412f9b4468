import type { Dirent, Stats } from "node:fs";
import { globSync } from "glob";
import { Minimatch } from "minimatch";
import { childOf, type EntryKind, type Snapshot } from "./snapshot";

const OPTIONS = { dot: true, platform: "linux" } as const;

/** A test for paths that match a pattern or lie under a folder that does. */
export function pathMatcher(patterns: string[]): (path: string) => boolean {
  const matchers = patterns
    .flatMap((pattern) => [pattern, `${pattern}/**`])
    .map((pattern) => new Minimatch(pattern, { ...OPTIONS, nonegate: true, nocomment: true }));
  return (path) => matchers.some((matcher) => matcher.match(path));
}

function describe(name: string, kind: EntryKind | undefined): Dirent & Stats {
  if (!kind) throw Object.assign(new Error(name), { code: "ENOENT" });
  const no = (): boolean => false;
  const others = { isSymbolicLink: no, isBlockDevice: no, isCharacterDevice: no, isFIFO: no, isSocket: no };
  const entry = { name, isFile: () => kind !== "folder", isDirectory: () => kind === "folder", ...others };
  return entry as Dirent & Stats;
}

/** The paths in a snapshot that match, sorted. A pattern that ends in `/` matches only folders. */
export function findPaths(snapshot: Snapshot, patterns: string[]): string[] {
  const inside = (path: unknown): string => String(path).slice(1);
  const fs = {
    lstatSync: (path: unknown) => describe(String(path), snapshot.kind(inside(path))),
    readdirSync: (path: unknown) =>
      snapshot.list(inside(path)).map((name) => describe(name, snapshot.kind(childOf(inside(path), name)))),
  };
  return globSync(patterns, { ...OPTIONS, cwd: "/", posix: true, fs }).sort();
}
