import { resolve } from "node:path";
import { nearest } from "../markdown/names";
import type { Project } from "../model/project";
import { remembered } from "../model/remembered";
import type { Run, RunRef } from "../model/run";
import { listOf } from "../model/wording";
import type { Protocol } from "../protocol/protocol";
import { UsageError } from "../snapshot/errors";
import { pathInRoot } from "../snapshot/root";
import { isWithin, withFolders } from "../snapshot/snapshot";
import { modelOf } from "./open";

/** What one check covers. */
export interface Selection {
  runs: RunRef[];
  /** The protocols whose files outside any run are checked too. */
  shared: Protocol[];
}

const candidatesIn = remembered((project: Project): RunRef[] =>
  project.config.protocols.flatMap((protocol) => modelOf(protocol).discover(project, protocol)),
);

/** Only the runs that are wanted are looked into, so that the others cost next to nothing. */
export function discoverRuns(project: Project, isWanted: (ref: RunRef) => boolean = () => true): RunRef[] {
  return candidatesIn(project).filter(
    (ref) => isWanted(ref) && (modelOf(ref.protocol).isRun?.(project, ref) ?? true),
  );
}

export function selectAll(project: Project): Selection {
  return { runs: discoverRuns(project), shared: project.config.protocols };
}

/** The runs and shared files that hold any of these paths. */
export function selectTouched(project: Project, paths: Iterable<string>): Selection {
  const touched = withFolders(paths);
  const holdsOne = (owned: string[] = []): boolean => owned.some((path) => touched.has(path));
  return {
    runs: discoverRuns(project, (ref) => holdsOne(ref.paths)),
    shared: project.config.protocols.filter((protocol) => holdsOne(modelOf(protocol).shared?.paths)),
  };
}

function unknownRun(target: string, all: RunRef[]): UsageError {
  const ids = all.map(({ id }) => id);
  const near = nearest(target, ids, String) ?? ids.find((id) => id.startsWith(target));
  const known = ids.length > 0 ? `The runs are ${listOf(ids)}.` : "This repository has no runs.";
  return new UsageError(`There is no run "${target}". ${near ? `Did you mean ${near}?` : known}`);
}

/** The runs that the user named, each by its id or by a path in or above it. */
export function selectNamed(project: Project, targets: string[], cwd: string): Selection {
  const runs = new Set<RunRef>();
  const shared = new Set<Protocol>();
  for (const target of targets) {
    const byId = discoverRuns(project, ({ id }) => id === target);
    const { root } = project.repository;
    const readings = [
      pathInRoot(root, resolve(cwd, target)),
      target.replaceAll("\\", "/").replace(/^\/|\/$/g, ""),
    ];
    const path =
      byId.length > 0 ? undefined : readings.find((one) => one !== undefined && project.snapshot.kind(one));
    const overlaps = (owned: string[] = []): boolean =>
      path !== undefined && owned.some((one) => path === "" || isWithin(one, path) || isWithin(path, one));
    const found = [...byId, ...discoverRuns(project, (ref) => overlaps(ref.paths))];
    const protocols = project.config.protocols.filter((protocol) =>
      overlaps(modelOf(protocol).shared?.paths),
    );
    if (found.length + protocols.length === 0) {
      throw path === undefined
        ? unknownRun(target, discoverRuns(project))
        : new UsageError(`${target} is not part of any run.`);
    }
    for (const ref of found) runs.add(ref);
    for (const protocol of protocols) shared.add(protocol);
  }
  return { runs: discoverRuns(project, (ref) => runs.has(ref)), shared: [...shared] };
}

const RUNS_PER_BATCH = 64;

/** Reads runs a batch at a time, so that git is called seldom and memory stays flat. */
export function* loadRuns(project: Project, refs: RunRef[]): Generator<Run> {
  project.repository.expectHistories(refs.flatMap(({ paths }) => paths));
  for (const protocol of new Set(refs.map((ref) => ref.protocol))) {
    const own = refs.filter((ref) => ref.protocol === protocol);
    for (let start = 0; start < own.length; start += RUNS_PER_BATCH) {
      if (start > 0) project.repository.dropLookups();
      const batch = modelOf(protocol).load(project, own.slice(start, start + RUNS_PER_BATCH));
      // Each is let go as soon as it has been checked.
      for (let run = batch.shift(); run; run = batch.shift()) yield run;
    }
  }
}
