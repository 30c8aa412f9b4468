import { lstatSync, readlinkSync, type Stats } from "node:fs";
import type { Git } from "./git";
import { type FileChange, RAW_FLAGS, readRawDiff } from "./raw-diff";
import { isWithin, nameOf } from "./snapshot";

/** What the index holds that the parent of the next commit does not. */
export function stagedChanges(git: Git, parent: string | undefined): FileChange[] {
  const against = parent ?? git.objectId("", "tree");
  const args = [
    "diff-index",
    "--cached",
    "--ita-invisible-in-index",
    ...RAW_FLAGS,
    against,
    ...git.pathspec(),
  ];
  return readRawDiff(git, git.text(args))[0]?.changes ?? [];
}

/** The C-style quoting that `git hash-object --stdin-paths` reads. */
const quote = (path: string): string =>
  `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}"`;

/** Each path that `git status` lists, with its id at HEAD. */
function dirtyPaths(git: Git, within?: string[]): Map<string, string | undefined> {
  const flags = [
    "--porcelain=v2",
    "-z",
    "--untracked-files=all",
    "--no-renames",
    "--ignore-submodules=dirty",
  ];
  const paths = new Map<string, string | undefined>();
  for (const line of git.text(["status", ...flags, ...git.pathspec(within)]).split("\0")) {
    const parts = line.split(" ");
    const [pathColumn, idColumn] = { "?": [1], "1": [8, 6], u: [10, 8] }[parts[0] ?? ""] ?? [];
    if (pathColumn === undefined) continue;
    const path = parts.slice(pathColumn).join(" ").replace(/\/$/, "");
    const id = idColumn === undefined ? paths.get(path) : parts[idColumn];
    paths.set(path, id && !/^0+$/.test(id) ? id : undefined);
  }
  return paths;
}

/** What the working tree holds that HEAD does not, untracked files included, with the ids git would give. */
export function workingChanges(git: Git, within?: string[]): FileChange[] {
  const changes: FileChange[] = [];
  const toHash: [FileChange, string][] = [];
  for (const [path, before] of dirtyPaths(git, within)) {
    const absolute = `${git.checkout.top}/${path}`;
    const change: FileChange = { path: git.relative(path), before, mode: "100644" };
    const stats = statOf(absolute);
    if (stats?.isFile()) toHash.push([change, path]);
    else if (stats?.isSymbolicLink()) {
      Object.assign(change, { mode: "120000", after: git.objectId(readlinkSync(absolute)) });
    } else if (statOf(`${absolute}/.git`)) {
      const [after] = git.lines(["rev-parse", "--verify", "--quiet", "HEAD"], { cwd: absolute, accept: [1] });
      Object.assign(change, { mode: "160000", after });
    }
    changes.push(change);
  }
  if (toHash.length > 0) {
    const input = toHash.map(([, path]) => `${quote(path)}\n`).join("");
    const ids = git.lines(["hash-object", "--stdin-paths"], { input });
    for (const [index, [change]] of toHash.entries()) change.after = ids[index];
  }
  return changes.filter(({ before, after }) => before !== after);
}

const MOST_PATHSPECS = 32;

/** The same, from an earlier answer and the paths written since, which spares git a look at every file. */
export function updatedChanges(git: Git, earlier: Iterable<FileChange>, written: string[]): FileChange[] {
  const bearsOnOthers = (path: string): boolean => path === "" || nameOf(path).startsWith(".git");
  if (written.length > MOST_PATHSPECS || written.some(bearsOnOthers)) return workingChanges(git);
  const kept = [...earlier].filter(({ path }) => !written.some((one) => isWithin(path, one)));
  return [...kept, ...workingChanges(git, written)];
}

export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    // Deleted, or a folder above it has become a file.
    return undefined;
  }
}
