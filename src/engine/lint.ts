import type { LintResult } from "../model/finding";
import { Repository } from "../snapshot/repository";
import { findRoot } from "../snapshot/root";
import { type CheckOptions, check } from "./check";
import { openProject } from "./open";
import { selectAll, selectNamed } from "./select";

export interface LintOptions {
  /** Where relative paths start, and where the search for the root starts. Defaults to the process's. */
  cwd?: string;
  /** The folder that holds `.recursive/`. */
  repoRoot?: string;
  /** Run ids or paths. Defaults to every run. */
  targets?: string[];
}

/** Checks a repository. Wrong usage and bad configuration are thrown as a `UsageError`. */
export function lint(options: LintOptions = {}, hooks: CheckOptions = {}): LintResult {
  const { cwd = process.cwd(), repoRoot, targets = [] } = options;
  const project = openProject(new Repository(findRoot(repoRoot, cwd)));
  return check(project, targets.length > 0 ? selectNamed(project, targets, cwd) : selectAll(project), hooks);
}
