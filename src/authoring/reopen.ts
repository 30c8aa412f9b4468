import { isEmptyValue } from "../markdown/values";
import { lockField } from "../model/recursive/hashes";
import { formatTime } from "../model/recursive/lock";
import type { Lockable } from "../model/recursive/lockable";
import { Phase } from "../model/recursive/phase";
import { Refusal } from "../model/run";
import { UsageError } from "../snapshot/errors";
import { removeFile, writeFile } from "./files";
import { unlockedText } from "./lock-lines";

function unseal(file: Lockable, reason: string): void {
  const { root } = file.run.project.repository;
  const receipt = file.receiptFile?.value;
  const committed = file.run.project.repository.isAvailable
    ? file.committedLocks.at(-1)?.lock.hash
    : undefined;
  const givenUp = file.lock?.recordedHash ?? receipt?.artifact_hash ?? committed ?? "";
  const reopenings = [...file.reopenings];
  if (
    !reopenings.some(({ artifact_hash }) => artifact_hash === givenUp) ||
    !file.run.snapshot.kind(file.reopeningsPath)
  ) {
    reopenings.push({
      artifact_hash: givenUp,
      receipt_hash: receipt?.receipt_hash ?? null,
      reopened_at: formatTime(Date.now()),
      reason,
    });
  }
  writeFile(root, file.reopeningsPath, `${JSON.stringify(reopenings, null, 2)}\n`);
  if (file.lock || lockField(file.doc, "LockHash")) writeFile(root, file.path, unlockedText(file));
  removeFile(root, file.receiptPath);
}

/** Unseals a file and, for a phase, every phase after it. Returns them in order. */
export function reopen(file: Lockable, reason: string): Lockable[] {
  if (isEmptyValue(reason))
    throw new UsageError("Give the reason for reopening with --reason; it is kept in the receipt.");
  const { phases, snapshot, project } = file.run;
  const wasLocked =
    file.lock ||
    file.receiptFile ||
    snapshot.kind(file.reopeningsPath) ||
    (project.repository.isAvailable && file.committedLocks.length > 0);
  if (!wasLocked) throw new Refusal(`${file.name} is not locked, so it can simply be edited.`);
  const files = file instanceof Phase ? phases.slice(phases.indexOf(file)) : [file];
  // Last first, so that an interruption leaves no lock on top of a draft.
  for (const one of files.toReversed()) unseal(one, reason);
  return files;
}
