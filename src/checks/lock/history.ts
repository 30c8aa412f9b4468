import { startOf } from "../../markdown/place";
import { addendumPhase } from "../../model/recursive/addendum";
import { SHALLOW_CLONE } from "../../model/recursive/anchor";
import { type CommittedLock, readCommittedLocks } from "../../model/recursive/lock-history";
import type { Lockable } from "../../model/recursive/lockable";
import { RecursiveRun } from "../../model/recursive/run";
import { CannotCheck } from "../../snapshot/errors";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

const short = ({ commit }: CommittedLock): string => commit.id.slice(0, 10);

function checkRewrites(file: Lockable, report: Report): void {
  const { lock } = file;
  const reopened = new Set(file.reopenings.map(({ artifact_hash }) => artifact_hash));
  const earlier = file.committedLocks.filter((one) => one.lock.intact && !reopened.has(one.lock.hash));
  const original = earlier.find((one) => one.lock.time === lock?.time);
  const replaced = earlier.findLast((one) => one.lock.time !== lock?.time);
  const restore = (from: CommittedLock): string =>
    `Restore it with \`git checkout ${short(from)} -- <this file>\``;
  if (lock?.intact && original && original.lock.hash !== lock.hash) {
    report(
      lock.hashField?.at ?? file.at,
      `This file differs from what commit ${short(original)} locked under the same \`LockedAt\`.`,
      {
        help: `${restore(original)}, and put the correction in an addendum.`,
        cause: `rewritten ${file.path}`,
      },
    );
  } else if (replaced && lock?.intact !== false) {
    const since = lock ? "rewritten and locked anew" : "unlocked";
    report(
      lock?.timeField?.at ?? file.statusAt,
      `This file was locked in commit ${short(replaced)}, then ${since} with no recorded reopening.`,
      {
        severity: "warning",
        help: "Unseal a file with `recursive reopen --reason <why>`, which records the reason.",
        cause: lock ? undefined : `unsealed ${file.path}`,
      },
    );
  }
}

function checkDeletions(run: RecursiveRun, report: Report): void {
  for (const path of run.history.versions.keys()) {
    if (!path.endsWith(".md") || run.artifactAt(path)) continue;
    const name = nameOf(path);
    const isLockable =
      run.phaseIds.some((id) => path === `${run.folder}/${id}.md`) || addendumPhase(name, run.phaseIds);
    if (!isLockable || run.snapshot.kind(path)) continue;
    const last = readCommittedLocks(run, path).findLast(({ lock }) => lock.intact);
    const wasMoved = run.lockables.some(({ lock }) => lock?.hash === last?.lock.hash);
    if (!last || wasMoved || run.snapshot.kind(`${run.folder}/locks/${name.replace(/md$/, "reopened.json")}`))
      continue;
    report(startOf(path), `This file was locked in commit ${short(last)}, and has been deleted.`, {
      help: `Restore it with \`git checkout ${short(last)} -- <this file>\`.`,
      cause: `missing ${path}`,
    });
  }
}

export default defineRule({
  id: "lock/history",
  summary: "What git history shows as locked is still there, unchanged.",
  severity: "error",
  appliesTo: [RecursiveRun],
  evenInDrafts: true,
  check(run, report) {
    for (const file of run.lockables) checkRewrites(file, report);
    checkDeletions(run, report);

    const isCutOff =
      run.project.repository.isShallow && run.history.commits.some(({ parents }) => parents.length === 0);
    const locked = run.lockables.filter(({ lock }) => lock);
    if (!isCutOff || locked.length === 0) return;
    if (locked.some((file) => !file.pinningReceipt && file.lockCommit?.parents.length === 0))
      throw new CannotCheck(SHALLOW_CLONE);
    run.notes.add(
      "This is a shallow clone: locks were checked against their receipts, and not against history.",
    );
  },
});
