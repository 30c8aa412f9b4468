import type { Git } from "./git";
import { diffTrees, type FileChange } from "./raw-diff";
import { isWithin, parentOf } from "./snapshot";

export interface Commit {
  id: string;
  /** In a shallow clone, the oldest commits seem to have none. */
  parents: string[];
  /** Every file that it changed. For a merge, those that differ from all of its parents. */
  changes: FileChange[];
}

export interface FileVersion {
  commit: Commit;
  /** Absent where the commit deleted the file. */
  blob?: string;
}

/** The commits that touched one file or folder, oldest first. */
export class PathHistory {
  readonly commits: Commit[] = [];
  readonly versions = new Map<string, FileVersion[]>();

  add(commit: Commit, { path, after }: FileChange): void {
    if (this.commits.at(-1) !== commit) this.commits.push(commit);
    const versions = this.versions.get(path) ?? [];
    versions.push({ commit, blob: after });
    this.versions.set(path, versions);
  }

  versionsOf(path: string): FileVersion[] {
    return this.versions.get(path) ?? [];
  }
}

const MOST_PATHSPECS = 8;

/** Git tests every path against every pathspec, so many paths are asked for by the folders above them. */
function widen(paths: string[]): string[] {
  let specs = paths;
  while (specs.length > MOST_PATHSPECS) specs = [...new Set(specs.map(parentOf))];
  return specs.includes("")
    ? [""]
    : specs.filter((spec) => !specs.some((s) => s !== spec && isWithin(spec, s)));
}

/** The histories of many paths, from two calls of git. `revisions` are tips and `^exclusions`. */
export function readHistories(git: Git, revisions: string[], paths: string[]): Map<string, PathHistory> {
  const histories = new Map(paths.map((path) => [path, new PathHistory()]));
  if (revisions.length === 0 || paths.length === 0) return histories;
  // Without --full-history, git would skip side branches by what else was asked for.
  const walk = [
    "rev-list",
    "--full-history",
    "--date-order",
    "--reverse",
    "--format=%H %P",
    "--no-commit-header",
  ];
  const listed = git
    .lines([...walk, ...revisions, ...git.pathspec(widen(paths))])
    .map((line) => line.trim().split(" "));
  const diffs = diffTrees(
    git,
    listed.map(([id = ""]) => id),
  );
  const firstLetters = new Set(paths.map((path) => path[0]));
  for (const [index, [id = "", ...parents]] of listed.entries()) {
    const commit = { id, parents, changes: diffs[index] ?? [] };
    for (const change of commit.changes) {
      if (!firstLetters.has(change.path[0])) continue;
      for (let path = change.path; path !== ""; path = parentOf(path))
        histories.get(path)?.add(commit, change);
    }
  }
  return histories;
}
