import type { Document } from "../markdown/document";
import type { Finding } from "../model/finding";
import { ActionRecord } from "../model/recursive/action-record";
import { Bundle } from "../model/recursive/bundle";
import { lockField } from "../model/recursive/hashes";
import { formatTime } from "../model/recursive/lock";
import { Lockable } from "../model/recursive/lockable";
import { Phase } from "../model/recursive/phase";
import type { RecursiveRun } from "../model/recursive/run";
import { Refusal } from "../model/run";
import { counted } from "../model/wording";
import { Disk } from "../snapshot/disk";
import { isWithin } from "../snapshot/snapshot";
import { removeFile, writeFile } from "./files";
import { lockedText } from "./lock-lines";
import { isError, preview, Rejection } from "./preview";
import { pinningReceipt, plainReceipt, receiptText } from "./receipts";

/** Receipts for earlier locks of a run that kept none, since a run with one receipt needs them all. */
function adoptEarlierLocks({ run }: Lockable): [string, string][] {
  if (run.phases.some(({ pinningReceipt, lock, receiptFile }) => lock && (pinningReceipt || receiptFile)))
    return [];
  return run.phases.flatMap((phase): [string, string][] => {
    const { lock, receiptPath } = phase;
    if (!lock?.intact || lock.time === undefined || run.history.versionsOf(receiptPath).length > 0) return [];
    return [[receiptPath, receiptText(plainReceipt(phase, lock.hash, formatTime(lock.time)))]];
  });
}

/** A receipt beside a draft is left by a lock that was interrupted, or by a status that was changed by hand. */
function refuseHandUnlocked(file: Lockable): void {
  const left = file.receiptFile?.value;
  const isInterrupted = left && lockedText(file, left.locked_at).hash === left.artifact_hash;
  if (
    !left ||
    isInterrupted ||
    file.reopenings.some(({ artifact_hash }) => artifact_hash === left.artifact_hash)
  )
    return;
  throw new Refusal(
    `${file.name} has a receipt for another text. Record why it changed with \`recursive reopen ${file.name} --reason <why>\`, then lock it.`,
  );
}

/** The errors that stand in the way: all of the run's, but for those of other drafts. */
function blockers(file: Lockable, after: RecursiveRun, findings: Finding[]): Finding[] {
  const isOfOtherDraft = ({ file: path }: Finding): boolean => {
    const artifact = after.artifactAt(path);
    const owner = artifact instanceof Bundle || artifact instanceof ActionRecord ? artifact.phase : artifact;
    return owner instanceof Lockable && !owner.lock;
  };
  const errors = findings.filter((finding) => isError(finding) && !isOfOtherDraft(finding));
  if (file instanceof Phase) return errors;
  // An addendum is how locked work is put right, so it must not wait for that work to be right.
  const keyOf = ({ rule, file: path, line }: Finding): string => `${rule} ${path}:${line}`;
  const known = new Set(preview(file.run, new Map()).findings.map(keyOf));
  return errors.filter((finding) => finding.file === file.path || !known.has(keyOf(finding)));
}

/** Puts findings about the locked text back on the lines of the draft, in the words for a draft. */
function forDraft(file: Lockable, locked: Document, findings: Finding[]): Finding[] {
  const statusLine = file.statusAt.line;
  const added = (lockField(locked, "LockHash")?.at.line ?? statusLine) - statusLine;
  return findings.map((finding) =>
    finding.file === file.path && finding.line > statusLine
      ? { ...finding, line: Math.max(statusLine, finding.line - added) }
      : finding,
  );
}

/** Checks the file as if it were locked and, where nothing is wrong, seals it. Returns its warnings. */
export function lockFile(file: Lockable, { dryRun = false }): Finding[] {
  const { run, path, receiptPath } = file;
  const { root } = run.project.repository;
  refuseHandUnlocked(file);
  const time = formatTime(Date.now());
  const { text, hash } = lockedText(file, time);
  const receipt = pinningReceipt(file, hash, time);
  const texts = new Map([
    ...(file instanceof Phase ? adoptEarlierLocks(file) : []),
    [receiptPath, receiptText(receipt)],
    [path, text],
  ]);

  const { run: after, findings } = preview(run, texts, path);
  const locked = after.lockables.find((one) => one.path === path);
  if (!locked) throw new Refusal(`${file.name} would pass the size limit once locked.`);
  const errors = blockers(file, after, findings);
  if (errors.length > 0)
    throw new Rejection(
      `${file.name} was not locked: ${counted(errors.length, "error")}.`,
      forDraft(file, locked.doc, errors),
    );

  const changed = new Set(receipt.changed_files.map((one) => one.path));
  const cited = [...locked.anchor.paths.seen].filter(
    (one) => !isWithin(one, run.folder) && !changed.has(one),
  );
  texts.set(receiptPath, receiptText({ ...receipt, cited_paths: cited.sort() }));
  const warnings = findings.filter(
    (finding) =>
      finding.severity === "warning" && (finding.file === path || !run.artifactAt(finding.file)?.isFrozen),
  );
  if (dryRun) return forDraft(file, locked.doc, warnings);

  if (new Disk(root).read(path).text !== file.doc.saved)
    throw new Refusal(`${file.name} was edited while it was being checked. Run the command again.`);
  // The file comes last, so that a lock which is cut short can simply be made again.
  for (const [target, content] of texts) writeFile(root, target, content);
  removeFile(root, file.reopeningsPath);
  return warnings;
}
