import type { LintResult } from "../model/finding";
import { UsageError } from "../snapshot/errors";
import { Repository } from "../snapshot/repository";
import { findRoot } from "../snapshot/root";
import { checkBranch, openBranch } from "./branch";
import { type CheckOptions, check } from "./check";
import { openProject } from "./open";
import { selectAll, selectNamed } from "./select";
import { selectStaged } from "./staged";

export interface LintOptions {
  /** Where relative paths start, and where the search for the root starts. Defaults to the process's. */
  cwd?: string;
  /** The folder that holds `.recursive/`. */
  repoRoot?: string;
  /** Run ids or paths. Defaults to every run. */
  targets?: string[];
  /** Judge the index, for the runs that the commit affects. */
  staged?: boolean;
  /** With `staged`: the commit replaces HEAD. Inside a hook of `git commit --amend` this is found out. */
  amend?: boolean;
  /** Judge HEAD as a branch that is to be merged into this ref. */
  base?: string;
}

/** Checks a repository. Wrong usage and bad configuration are thrown as a `UsageError`. */
export function lint(options: LintOptions = {}, hooks: CheckOptions = {}): LintResult {
  const { cwd = process.cwd(), repoRoot, targets = [], staged, base } = options;
  if (base !== undefined && targets.length > 0)
    throw new UsageError("--base chooses the runs itself, so it takes no run id or path.");
  const root = findRoot(repoRoot, cwd);
  const source = staged
    ? options.amend
      ? "amendment"
      : "index"
    : base === undefined
      ? "working-tree"
      : { commit: "HEAD" };
  const repository = new Repository(root, source);
  if (base !== undefined) return checkBranch(openBranch(repository, base), hooks);
  if (staged && targets.length === 0) {
    const affected = selectStaged(repository);
    if (affected) return check(affected.project, affected.selection, hooks);
    return { findings: [], runs: [], unchecked: [], notes: ["This commit affects no run."], baselined: 0 };
  }
  const project = openProject(repository);
  return check(project, targets.length > 0 ? selectNamed(project, targets, cwd) : selectAll(project), hooks);
}
