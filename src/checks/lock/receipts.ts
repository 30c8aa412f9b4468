import { startOf } from "../../markdown/place";
import type { Lockable } from "../../model/recursive/lockable";
import { Phase } from "../../model/recursive/phase";
import { type Receipt, receiptHashOf } from "../../model/recursive/receipt";
import { RecursiveRun } from "../../model/recursive/run";
import { listOf, quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

const RESTORE = "Restore it from git, or run `recursive reopen --reason <why>` and lock the phase again.";

function checkPrerequisites(phase: Phase, receipt: Receipt, report: Report): void {
  const { run } = phase;
  const at = startOf(phase.receiptPath);
  for (const earlier of run.phases.filter(({ number }) => number < phase.number)) {
    if (earlier.name in receipt.prerequisite_hashes) continue;
    report(
      at,
      `This receipt does not list ${quote(earlier.name)}, so that phase was added after this one was locked.`,
      {
        help: RESTORE,
        cause: `inserted ${earlier.path}`,
      },
    );
  }
  for (const [name, hash] of Object.entries(receipt.prerequisite_hashes)) {
    const path = `${run.folder}/${name}`;
    const earlier = run.phases.find((one) => one.name === name);
    if (!run.snapshot.kind(path)) {
      report(at, `${quote(phase.name)} was locked on top of ${quote(name)}, which is now missing.`, {
        help: RESTORE,
        cause: `missing ${path}`,
      });
    } else if (earlier?.lock?.intact && earlier.lock.hash !== hash.toLowerCase()) {
      report(
        earlier.lock.hashField?.at ?? earlier.at,
        `This is not the text that ${quote(phase.name)} was locked on top of.`,
        {
          help: `Restore it from git, or run \`recursive reopen ${phase.number} --reason <why>\` and lock the later phases again.`,
          cause: `rewritten ${path}`,
        },
      );
    }
  }
}

function checkReceipt(file: Lockable, report: Report): void {
  const { lock, receiptPath, receiptFile } = file;
  const at = startOf(receiptPath);
  const [problem] = receiptFile?.problems ?? [];
  const receipt = receiptFile?.value;
  if (problem)
    report({ ...at, line: problem.line }, `This receipt cannot be used. ${problem.message}`, {
      help: RESTORE,
    });
  if (!receipt) return;
  if (!lock) {
    report(file.statusAt, "This file is not locked, and it has a lock receipt.", {
      help: "If `recursive lock` or `reopen` was interrupted, run it again. Otherwise run `recursive reopen --reason <why>`.",
      cause: `unsealed ${file.path}`,
    });
  } else if (receipt.receipt_hash.toLowerCase() !== receiptHashOf(receipt)) {
    report(at, "This receipt was edited: its `receipt_hash` does not match the rest of it.", {
      help: RESTORE,
    });
  } else if (receipt.artifact !== file.name) {
    report(at, `This receipt is for ${quote(receipt.artifact)}; expected ${quote(file.name)}.`, {
      help: RESTORE,
    });
  } else if (lock.intact && receipt.artifact_hash.toLowerCase() !== lock.hash) {
    report(lock.hashField?.at ?? file.at, "This is not the text that its receipt was written for.", {
      help: RESTORE,
      cause: `rewritten ${file.path}`,
    });
  } else if (file instanceof Phase) checkPrerequisites(file, receipt, report);
}

export default defineRule({
  id: "lock/receipts",
  summary: "In a run with receipts, every locked phase has one that agrees with it.",
  severity: "error",
  appliesTo: [RecursiveRun],
  evenInDrafts: true,
  check(run, report) {
    for (const file of run.lockables) checkReceipt(file, report);
    for (const path of run.receiptPaths) {
      const name = nameOf(path).replace(".receipt.json", ".md");
      const owner = `${run.folder}/${name.includes(".addendum-") ? "addenda/" : ""}${name}`;
      const isOfLockable = run.phaseIds.some((id) => name.startsWith(`${id}.`));
      if (!isOfLockable || run.snapshot.kind(owner)) continue;
      report(startOf(path), `This receipt shows that ${quote(name)} was locked, and that file is missing.`, {
        help: "Restore the file from git.",
        cause: `missing ${owner}`,
      });
    }

    const hasReceipts = run.phases.some((phase) => phase.receiptFile);
    const lost = run.lockables.filter((file) => {
      if (!file.lock || file.receiptFile) return false;
      return (hasReceipts && file instanceof Phase) || run.history.versionsOf(file.receiptPath).length > 0;
    });
    const [first] = lost;
    if (first) {
      const paths = lost.map(({ stem }) => `locks/${stem}.receipt.json`);
      report(
        first.statusAt,
        `This run keeps lock receipts, and ${listOf(paths)} ${lost.length > 1 ? "are" : "is"} missing.`,
        {
          help: RESTORE,
          cause: `receipts ${paths.join()}`,
        },
      );
    }
  },
});
