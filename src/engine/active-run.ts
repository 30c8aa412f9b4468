import type { Project } from "../model/project";
import type { Run } from "../model/run";
import { listOf } from "../model/wording";
import { UsageError } from "../snapshot/errors";
import { isWithin } from "../snapshot/snapshot";
import { modelOf } from "./open";
import { discoverRuns, loadRuns, selectNamed, selectTouched } from "./select";

/** The open runs, found without reading those that are plainly closed. */
export function openRuns(project: Project): Run[] {
  const refs = discoverRuns(
    project,
    (ref) => !project.config.skipsRun(ref.id) && (modelOf(ref.protocol).mayBeOpen?.(project, ref) ?? true),
  );
  return [...loadRuns(project, refs)].filter(({ state }) => state === "open");
}

export function hasUncommittedWork({ project, paths }: Run): boolean {
  const { repository } = project;
  return (
    repository.isAvailable &&
    [...repository.uncommitted.keys()].some((file) => paths.some((path) => isWithin(file, path)))
  );
}

/** The run that a command is about: the one named, else the only open one, else the one being worked on. */
export function chooseRun(project: Project, named: string | undefined, cwd: string): Run {
  if (named !== undefined) {
    const [run, other] = loadRuns(project, selectNamed(project, [named], cwd).runs);
    if (!run || other) throw new UsageError(`"${named}" does not name exactly one run.`);
    return run;
  }
  const open = openRuns(project);
  const narrowings = [() => true, hasUncommittedWork, (run: Run) => run.isOnItsBranch];
  for (const test of narrowings) {
    const [run, other] = open.filter(test);
    if (run && !other) return run;
  }
  if (open.length > 1)
    throw new UsageError(
      `Several runs are open: ${listOf(open.map(({ id }) => id))}. Choose one with --run-id.`,
    );
  const all = discoverRuns(project);
  const touched =
    project.repository.isAvailable && all.length > 1
      ? selectTouched(project, project.repository.uncommitted.keys()).runs
      : all;
  const [run] = touched.length === 1 ? loadRuns(project, touched) : [];
  if (run) return run;
  throw new UsageError(
    all.length > 0
      ? "No run is open. Name one with --run-id, or start one with `recursive new <run-id>`."
      : "This repository has no runs. Start one with `recursive new <run-id>`.",
  );
}
