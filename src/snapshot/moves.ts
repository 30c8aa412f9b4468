import { unlessGitFails } from "./errors";
import type { Repository } from "./repository";

const MOST_COMMITS = 200;

/**
 * The paths whose history is not the same in two views of one repository, as before and after a commit or a
 * switch of branch. `""` stands for all, where the views lie far apart or cannot be compared.
 */
export function pathsWithOtherHistory(before: Repository, after: Repository): string[] {
  const onlyIn = (these: Repository, those: Repository): string[] =>
    after.git.lines(["rev-list", `--max-count=${MOST_COMMITS}`, ...these.tips, "--not", ...those.tips]);
  return unlessGitFails(() => {
    const commits = [...onlyIn(before, after), ...onlyIn(after, before)];
    if (commits.length >= MOST_COMMITS) return [""];
    return [...after.commitsByPath(commits).keys()];
  }, [""]);
}
