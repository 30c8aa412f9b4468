import { Baseline } from "../model/baseline";
import type { LintResult } from "../model/finding";
import { MergeRequest } from "../model/merge-request";
import { Project } from "../model/project";
import type { Run } from "../model/run";
import { CONFIG_FILE, type Config, type RuleSetting } from "../protocol/config";
import { CannotCheck, UsageError } from "../snapshot/errors";
import { Overlay } from "../snapshot/overlay";
import type { Repository } from "../snapshot/repository";
import type { Snapshot } from "../snapshot/snapshot";
import { type CheckOptions, check } from "./check";
import { configIn } from "./open";
import { selectTouched } from "./select";

const STRICTNESS = { off: 0, warning: 1, error: 3 };

/** What both configurations allow, so that a branch cannot excuse itself. */
function stricterOf(base: Config, own: Config): Config {
  return {
    ruleSetting(id, byDefault) {
      const rank = (setting: RuleSetting | undefined): number => (setting ? STRICTNESS[setting] : 2);
      const [first, second] = [base.ruleSetting(id, byDefault), own.ruleSetting(id, byDefault)];
      return rank(first) > rank(second) ? first : second;
    },
    ignoresPath: (path) => base.ignoresPath(path) && own.ignoresPath(path),
    skipsRun: (id) => base.skipsRun(id) && own.skipsRun(id),
    requiresRunFor: (path) => base.requiresRunFor(path) || own.requiresRunFor(path),
    protocols: [
      ...base.protocols,
      ...own.protocols.filter(({ id }) => !base.protocols.some((one) => one.id === id)),
    ],
  };
}

function settingsOf(base: Snapshot): { config: Config; baseline?: Baseline } {
  try {
    return { config: configIn(base), baseline: Baseline.read(base) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // The branch may be the one that repairs them. The defaults excuse nothing.
    return { config: configIn(new Overlay(base, new Map([[CONFIG_FILE, null]]))) };
  }
}

/** The project as a merge into `name` would judge it. */
export function openBranch(repository: Repository, name: string): Project {
  const fetch = "Run `git fetch --unshallow`, or set `fetch-depth: 0` in CI.";
  const tip = repository.resolveCommit(name);
  if (!tip)
    throw new UsageError(
      `The base "${name}" is not a commit of this repository. ${repository.isShallow ? fetch : "Fetch it, or name it as origin/<branch>."}`,
    );
  const [forkPoint] =
    repository.tips.length > 0
      ? repository.git.lines(["merge-base", tip, ...repository.tips], { accept: [1] })
      : [];
  if (!forkPoint)
    throw new CannotCheck(
      `This branch and ${name} have no commit in common.${repository.isShallow ? ` This is a shallow clone. ${fetch}` : ""}`,
    );
  const snapshot = repository.snapshot();
  const base = settingsOf(repository.trees.at(tip));
  const changes = new Map(repository.diff(forkPoint).map((change) => [change.path, change]));
  const config = stricterOf(base.config, configIn(snapshot));
  return new Project(snapshot, repository, config, {
    baseline: base.baseline,
    branch: { name, forkPoint, changes },
  });
}

/** Checks the runs that a branch touches, and the branch as a whole. */
export function checkBranch(project: Project, options: CheckOptions): LintResult {
  const { branch, config } = project;
  const selection = selectTouched(project, branch?.changes.keys() ?? []);
  const runs: Run[] = [];
  const result = check(project, selection, {
    onRun(run, ...rest) {
      runs.push(run);
      options.onRun?.(run, ...rest);
    },
    lastScope: () =>
      branch && config.protocols[0] && new MergeRequest(project, config.protocols[0], branch, runs),
  });
  if (selection.runs.length === 0)
    result.notes.push(`This branch touches no run, compared with ${branch?.name}.`);
  return result;
}
