import { Project } from "../model/project";
import type { RunRef } from "../model/run";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";
import type { Repository } from "../snapshot/repository";
import { isWithin } from "../snapshot/snapshot";
import { configIn, modelOf, openProject } from "./open";
import { discoverRuns, loadRuns, type Selection, selectTouched } from "./select";

const mayGuardCode = (project: Project, ref: RunRef): boolean =>
  modelOf(ref.protocol).mayGuardCode?.(project, ref) ?? false;

/** The runs whose locked review speaks for a file that is about to be committed. */
export function guardingRuns(project: Project, staged: string[]): RunRef[] {
  const candidates = discoverRuns(project, (ref) => mayGuardCode(project, ref));
  return candidates.length === 0
    ? []
    : [...loadRuns(project, candidates)].filter((run) => run.guards(staged));
}

/** What the commit in progress affects, as the index has it. Nothing, where it affects no run. */
export function selectStaged(repository: Repository): { project: Project; selection: Selection } | undefined {
  const staged = [...repository.uncommitted.keys()];
  // Most commits touch no run, which a look at the disk shows without listing every tracked file.
  const disk = new Disk(repository.root);
  if (!staged.some((path) => isWithin(path, ".recursive")) && !hasLocalConfigFault(disk)) {
    const glance = new Project(disk, repository, configIn(disk));
    const mayGuard = (ref: RunRef): boolean => mayGuardCode(glance, ref);
    if (
      staged.length === 0 ||
      (glance.config.protocols.length === 1 && discoverRuns(glance, mayGuard).length === 0)
    )
      return undefined;
  }
  const project = openProject(repository);
  const touched = selectTouched(project, staged);
  const guarding = guardingRuns(project, staged).filter(
    ({ id }) => !touched.runs.some((ref) => ref.id === id),
  );
  const runs = [...touched.runs, ...guarding.map(({ id, protocol, paths }) => ({ id, protocol, paths }))];
  return runs.length + touched.shared.length > 0 ? { project, selection: { ...touched, runs } } : undefined;
}

/** The configuration on disk may be half edited, and is not what is being committed. */
function hasLocalConfigFault(disk: Disk): boolean {
  try {
    configIn(disk);
    return false;
  } catch (error) {
    if (error instanceof UsageError) return true;
    throw error;
  }
}
