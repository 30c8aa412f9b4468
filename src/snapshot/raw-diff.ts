import type { Git } from "./git";

/** One path that differs between two trees. An id is absent on the side that lacks the path. */
export interface FileChange {
  path: string;
  before?: string;
  after?: string;
  /** The mode that git records afterwards, such as `100644`. */
  mode: string;
}

export const RAW_FLAGS = ["-r", "-z", "--raw", "--no-renames", "--no-abbrev", "--ignore-submodules=none"];

const ABSENT = "0".repeat(40);
const present = (id: string): string | undefined => (id.startsWith(ABSENT) ? undefined : id);

/** Reads `--raw -z` output. Each commit id in it starts a new group; `""` holds what precedes the first. */
export function readRawDiff(git: Git, output: string): { commit: string; changes: FileChange[] }[] {
  let changes: FileChange[] = [];
  const groups = [{ commit: "", changes }];
  const tokens = output.split("\0");
  const { prefix } = git.checkout;
  for (let index = 0; index < tokens.length - 1; index++) {
    const token = tokens[index] ?? "";
    if (token[0] !== ":") {
      changes = [];
      groups.push({ commit: token, changes });
      continue;
    }
    // A merge has one colon, mode and id for each parent.
    let parents = 1;
    while (token[parents] === ":") parents++;
    const path = tokens[++index] ?? "";
    if (!path.startsWith(prefix)) continue;
    const idsAt = parents + 7 * (parents + 1);
    const idLength = token.indexOf(" ", idsAt) - idsAt;
    const afterAt = idsAt + (idLength + 1) * parents;
    changes.push({
      path: path.slice(prefix.length),
      before: present(token.slice(idsAt, idsAt + idLength)),
      after: present(token.slice(afterAt, afterAt + idLength)),
      mode: token.slice(idsAt - 7, idsAt - 1),
    });
  }
  return groups;
}

/**
 * Many diffs in one call. A request is a commit, compared with its parents (for a merge, only what differs
 * from all of them), or `"<to> <from>"`. Folders are listed too where `withFolders` is set.
 */
export function diffTrees(git: Git, requests: string[], withFolders = false): FileChange[][] {
  if (requests.length === 0) return [];
  const args = [
    "diff-tree",
    "--stdin",
    "--always",
    "--root",
    "-c",
    ...RAW_FLAGS,
    ...(withFolders ? ["-t"] : []),
  ];
  const output = git.text([...args, ...git.pathspec()], { input: `${requests.join("\n")}\n` });
  return readRawDiff(git, output)
    .slice(1)
    .map((group) => group.changes);
}
