import { CannotCheck } from "../../snapshot/errors";
import type { FileChange } from "../../snapshot/raw-diff";
import { isWithin } from "../../snapshot/snapshot";
import { RUNS_FOLDER } from "../run";
import type { Anchor } from "./anchor";
import type { Phase } from "./phase";
import type { RecursiveRun } from "./run";
import type { RunDiff } from "./run-diff";

/** A product file with the blob that it has at some later moment. */
interface Moved {
  path: string;
  blob?: string;
}

/** For a change that no commit of the run made: whether it came after the lock, and under no other run. */
function cameLater(run: RecursiveRun, pin: Phase, later: RunDiff, path: string): boolean {
  const { repository } = run.project;
  const since = pin.lockCommit?.id;
  const commits = later.origins?.commitsThatChanged(path) ?? [];
  const changes = repository.changesIn(commits);
  return commits.some(
    (commit, index) =>
      !(since && repository.graph.isAncestor(commit, since)) &&
      !changes[index]?.some((change) => isWithin(change.path, RUNS_FOLDER)),
  );
}

function movedBetween(run: RecursiveRun, pin: Phase, pinned: RunDiff, later: RunDiff): Moved[] {
  const blobIn = (diff: RunDiff, change: FileChange): string | undefined =>
    diff.unfiltered.has(change.path) ? diff.unfiltered.get(change.path)?.after : change.before;
  const reviewed = pinned.productChanges.filter((change) => pinned.originOf(change) === "run");
  const rewritten = reviewed.filter((change) => blobIn(later, change) !== change.after);
  const others = later.productChanges.filter(
    (change) =>
      blobIn(pinned, change) !== change.after &&
      (later.originOf(change) === "run" || cameLater(run, pin, later, change.path)),
  );
  const moved = new Map([...rewritten, ...others].map((change) => [change.path, blobIn(later, change)]));
  const isOnlyRebased = (path: string): boolean => {
    const [before, after] = [pinned.unfiltered.get(path)?.after, later.unfiltered.get(path)];
    return before !== undefined && after !== undefined && later.isRebaseOf(after, before);
  };
  return [...moved].filter(([path]) => !isOnlyRebased(path)).map(([path, blob]) => ({ path, blob }));
}

function movedAt(run: RecursiveRun, pin: Phase, pinned: RunDiff, moment: Anchor): Moved[] {
  try {
    const later = moment.diff;
    return later && later !== pinned ? movedBetween(run, pin, pinned, later) : [];
  } catch (error) {
    if (!(error instanceof CannotCheck && pin.pinningReceipt && moment === run.now)) throw error;
    // With no baseline to compare, the receipt still tells whether the reviewed files are as they were.
    const { tree } = moment;
    return pinned.productChanges
      .filter(({ path, after }) => tree.idOf(path) !== after)
      .map(({ path }) => ({ path, blob: tree.idOf(path) }));
  }
}

/** An addendum covers a change if it names the file, and was locked with the file in that very state. */
function isCovered(run: RecursiveRun, pin: Phase, { path, blob }: Moved): boolean {
  return run.addenda.some(({ lock, doc, anchor }) => {
    if (!lock?.intact || (lock.time ?? 0) < (pin.lock?.time ?? 0) || !doc.body.names(path)) return false;
    const change = anchor.diff?.unfiltered.get(path);
    return change ? change.after === blob : pin.anchor.diff?.unfiltered.get(path)?.before === blob;
  });
}

/** The product files that differ, at any of these moments, from what the pinning phase was locked with. */
export function driftedFiles(run: RecursiveRun, pin: Phase, moments: Anchor[]): string[] {
  const pinned = pin.anchor.diff;
  if (!pinned) return [];
  const moved = moments.flatMap((moment) => movedAt(run, pin, pinned, moment));
  return [...new Set(moved.filter((one) => !isCovered(run, pin, one)).map(({ path }) => path))].sort();
}
