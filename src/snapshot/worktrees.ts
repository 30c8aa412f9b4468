import type { Git } from "./git";

export interface Worktree {
  /** From the top of the main checkout. */
  path: string;
  head: string;
  /** Without `refs/heads/`. Empty where the head is detached. */
  branch: string;
  isCurrent: boolean;
}

const listed = new WeakMap<Git, Worktree[]>();

function read(git: Git): Worktree[] {
  const records = git.text(["worktree", "list", "--porcelain"]).split("\n\n");
  const attribute = (record: string, key: string): string =>
    new RegExp(`^${key}(.*)`, "m").exec(record)?.[1] ?? "";
  const main = `${attribute(records[0] ?? "", "worktree ")}/`;
  return records.flatMap((record) => {
    const path = attribute(record, "worktree ");
    if (!path.startsWith(main) || /^prunable/m.test(record)) return [];
    const [head, branch] = [attribute(record, "HEAD "), attribute(record, "branch refs/heads/")];
    return { path: path.slice(main.length), head, branch, isCurrent: path === git.checkout.top };
  });
}

/** The linked worktrees that lie inside the main checkout. */
export function nestedWorktrees(git: Git): Worktree[] {
  const worktrees = listed.get(git) ?? read(git);
  listed.set(git, worktrees);
  return worktrees;
}
