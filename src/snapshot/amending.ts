import { spawnSync } from "node:child_process";
import type { Git } from "./git";

const MOST_ANCESTORS = 8;

/**
 * Whether we run in a hook of `git commit --amend`. Git does not tell its hooks, but it exports the author's
 * date, which an amendment keeps. Where that is HEAD's, the command line of the git above us decides.
 */
export function isAmending(git: Git): boolean {
  const date = /^@?(\d+) /.exec(process.env.GIT_AUTHOR_DATE ?? "")?.[1];
  const { head } = git.checkout;
  if (!date || !head || git.lines(["rev-list", "-1", "--no-commit-header", "--format=%at", head])[0] !== date)
    return false;
  let pid = String(process.ppid);
  for (let level = 0; level < MOST_ANCESTORS; level++) {
    const listed =
      spawnSync("ps", ["-ww", "-o", "ppid=", "-o", "args=", "-p", pid], { encoding: "utf8" }).stdout ?? "";
    const [, parent, command = ""] = /^\s*(\d+)\s+(.*)/s.exec(listed) ?? [];
    if (parent === undefined) return false;
    if (/^\S*git(?:\.exe)?\s(?:.*\s)?commit\b/s.test(command)) return /\s--amend\b/.test(command);
    pid = parent;
  }
  return false;
}
