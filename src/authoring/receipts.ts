import { compareText } from "../model/finding";
import type { Lockable } from "../model/recursive/lockable";
import { Phase } from "../model/recursive/phase";
import {
  type PinnedFile,
  type PinningReceipt,
  type Receipt,
  receiptHashOf,
} from "../model/recursive/receipt";
import { RUNS_FOLDER } from "../model/run";
import type { FileChange } from "../snapshot/raw-diff";
import { isWithin } from "../snapshot/snapshot";

type Unsigned = Omit<Receipt, "receipt_hash">;

export function receiptText(receipt: Unsigned): string {
  const signed = Object.entries({ ...receipt, receipt_hash: receiptHashOf(receipt) });
  return `${JSON.stringify(Object.fromEntries(signed.sort(([a], [b]) => compareText(a, b))), null, 2)}\n`;
}

/** The keys that every receipt has, whichever tool writes it. */
export function plainReceipt(file: Lockable, hash: string, time: string): Unsigned {
  const { phases } = file.run;
  const earlier = file instanceof Phase ? phases.slice(0, phases.indexOf(file)) : [];
  return {
    artifact: file.name,
    artifact_hash: hash,
    artifact_path: file.path,
    locked_at: time,
    prerequisite_hashes: Object.fromEntries(
      earlier.flatMap(({ name, lock }) => (lock ? [[name, lock.hash]] : [])),
    ),
    previous_receipt_hash: file.reopenings.at(-1)?.receipt_hash ?? null,
  };
}

/** The run's changes as they stand. An addendum pins only those that it names. */
function pinnedFiles(file: Lockable): PinnedFile[] {
  const { run, doc } = file;
  const { diff } = run.now;
  if (!diff) return [];
  // What the run has once claimed stays its own, even after it has been merged into the base branch.
  const claimed = new Set([
    ...run.phases.flatMap(
      ({ pinningReceipt }) => pinningReceipt?.changed_files.map(({ path }) => path) ?? [],
    ),
    ...(file instanceof Phase ? file.statusRows : []).flatMap((row) =>
      run.now.paths.listedIn(row.field("Changed Files")),
    ),
  ]);
  const candidates = new Set(diff.candidates);
  const isOwn = (change: FileChange): boolean =>
    claimed.has(change.path) || (candidates.has(change) && diff.originOf(change) !== "base");
  const pin = run.pinningPhase;
  const reviewed = pin?.lock ? pin.anchor.diff?.unfiltered : undefined;
  return [...diff.unfiltered.values()]
    .filter(
      (change) =>
        !isWithin(change.path, RUNS_FOLDER) &&
        (file instanceof Phase ? isOwn(change) : doc.body.names(change.path)),
    )
    .sort((a, b) => compareText(a.path, b.path))
    .map((change) => {
      const earlier = reviewed?.get(change.path)?.after;
      const isRebased = earlier !== undefined && earlier !== change.after && diff.isRebaseOf(change, earlier);
      return {
        path: change.path,
        before: change.before ?? null,
        after: change.after ?? null,
        renamed_to: diff.renamedTo(change),
        rebased_from: isRebased ? earlier : undefined,
      };
    });
}

export function pinningReceipt(
  file: Lockable,
  hash: string,
  time: string,
): Omit<PinningReceipt, "receipt_hash"> {
  return {
    ...plainReceipt(file, hash, time),
    format_version: 1,
    changed_files: pinnedFiles(file),
    cited_paths: [],
    addenda: file.run.addenda.map(({ name }) => name),
    // A draft that only waited for an earlier phase gave up no lock.
    reopenings: file.reopenings.filter(({ artifact_hash }) => artifact_hash !== ""),
  };
}
