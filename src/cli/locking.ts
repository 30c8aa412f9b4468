import { resolve } from "node:path";
import { lockFile } from "../authoring/lock";
import { isError, preview, Rejection } from "../authoring/preview";
import { reopen } from "../authoring/reopen";
import { cleanPath } from "../markdown/citations";
import type { Project } from "../model/project";
import type { Lockable } from "../model/recursive/lockable";
import { phaseCalled } from "../model/recursive/phase-reference";
import type { RecursiveRun } from "../model/recursive/run";
import { Refusal, RUNS_FOLDER } from "../model/run";
import { UsageError } from "../snapshot/errors";
import { pathInRoot } from "../snapshot/root";
import { nameOf } from "../snapshot/snapshot";
import { say } from "./output";
import { cwd, printFindings, projectAt, type RunFlags, recursiveRun, sayNextStep, writing } from "./session";

interface LockFlags extends RunFlags {
  artifact?: string;
  dryRun?: boolean;
  reopen?: boolean;
  reason?: string;
}

/** The run and the files that a phase number, a file name or a path stands for. */
function targetsOf(
  project: Project,
  target: string | undefined,
  { runId }: LockFlags,
): { run: RecursiveRun; files?: Lockable[] } {
  const { root } = project.repository;
  const paths = target === undefined ? [] : [pathInRoot(root, resolve(cwd, target)), cleanPath(target)];
  const path = paths.find((one) => one?.startsWith(`${RUNS_FOLDER}/`) && project.snapshot.kind(one));
  const run = recursiveRun(project, runId ?? path?.split("/")[2]);
  if (target === undefined) return { run };
  const named = run.lockables.find((file) =>
    path ? file.path === path : file.path.endsWith(`/${cleanPath(target).replace(/\.md$/, "")}.md`),
  );
  const unreadable = run.unreadable.find((file) => file.path === path || nameOf(file.path) === target);
  if (unreadable) throw new Refusal(`${unreadable.path} ${unreadable.problem}.`);
  if (named) return { run, files: [named] };
  if (/[/\\]|addendum/.test(target))
    throw new UsageError(`${target} is not a phase or an addendum of the run ${run.id}.`);
  const type = phaseCalled(run, target);
  const files = run.phases.filter(
    (phase) => phase.type === type || (/^0+$/.test(target) && phase.number === 0),
  );
  if (files.length === 0) throw new Refusal(`${type.definition.match} does not exist, or cannot be read.`);
  return { run, files };
}

export function runReopen(target: string | undefined, flags: LockFlags): Promise<void> {
  return writing(flags, (project) => {
    const { run, files } = targetsOf(project, target ?? flags.artifact, flags);
    const file = files?.[0] ?? run.phases.findLast(({ lock }) => lock);
    if (!file) throw new Refusal(`Nothing in the run ${run.id} is locked.`);
    say(...reopen(file, flags.reason ?? "").map(({ path }) => `Reopened ${path}`));
    sayNextStep(run);
  });
}

export function runLock(target: string | undefined, flags: LockFlags): Promise<void> {
  if (flags.reopen && flags.dryRun) throw new UsageError("--dry-run does not go with --reopen.");
  if (flags.reopen) return runReopen(target, flags);
  return writing(flags, (project) => {
    const { root } = project.repository;
    const { run, files } = targetsOf(project, target ?? flags.artifact, flags);
    const active = run.phases.filter(({ lock, number }) => !lock && number === run.activePhase?.number);
    const chosen = files ?? (active.length > 0 ? active : run.addenda.filter(({ lock }) => !lock));
    if (chosen.length === 0 && run.unreadable[0])
      throw new Refusal(`${run.unreadable[0].path} ${run.unreadable[0].problem}.`);
    if (chosen.length === 0) say(`The run ${run.id} has no draft to lock.`);
    for (const [index, stale] of chosen.entries()) {
      // The second phase 0 file is locked on top of the first.
      const fresh = index === 0 ? run : recursiveRun(projectAt(root), run.id);
      const file = fresh.lockables.find(({ path }) => path === stale.path) ?? stale;
      if (file.lock) {
        const faults = preview(fresh, new Map()).findings.filter(
          (one) => isError(one) && [file.path, file.receiptPath].includes(one.file),
        );
        if (faults.length > 0)
          throw new Rejection(`${file.name} says LOCKED, and its lock is not valid.`, faults);
        say(`${file.path} is already locked.`);
      } else {
        printFindings(lockFile(file, flags));
        say(flags.dryRun ? `${file.path} can be locked.` : `Locked ${file.path}`);
      }
    }
    if (!flags.dryRun) sayNextStep(run);
  });
}
