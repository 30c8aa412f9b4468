import { Document } from "../../markdown/document";
import type { Blobs } from "../../snapshot/blobs";
import type { Git } from "../../snapshot/git";
import type { Commit } from "../../snapshot/history";
import { derived, remembered } from "../remembered";
import { type Lock, readLock } from "./lock";
import type { Lockable } from "./lockable";
import type { RecursiveRun } from "./run";

export interface CommittedLock {
  commit: Commit;
  lock: Pick<Lock, "time" | "hash" | "intact">;
}

const blobIdIn = derived((doc: Document, git: Git) => git.objectId(doc.saved));
const locksIn = remembered((_blobs: Blobs) => new Map<string, CommittedLock["lock"] | undefined>());

const blobIdOf = ({ doc, run }: Lockable): string => blobIdIn(doc, run.project.repository.git);

/** The versions of a file whose text has to come from git, because it is not the text in hand. */
export function earlierBlobs(run: RecursiveRun, path: string, current?: Lockable): string[] {
  const versions = run.history.versionsOf(path);
  return versions.flatMap(({ blob }) => (blob && !(current && blob === blobIdOf(current)) ? [blob] : []));
}

function lockInBlob(run: RecursiveRun, path: string, blob: string): CommittedLock["lock"] | undefined {
  const { blobs } = run.project.repository;
  const known = locksIn(blobs);
  if (!known.has(blob)) {
    const { text = "" } = blobs.read(blob);
    const lock = /lockhash/i.test(text) ? readLock(new Document(path, text)) : undefined;
    known.set(blob, lock && { time: lock.time, hash: lock.hash, intact: lock.intact });
  }
  return known.get(blob);
}

export function readCommittedLocks(run: RecursiveRun, path: string, current?: Lockable): CommittedLock[] {
  return run.history.versionsOf(path).flatMap(({ commit, blob }) => {
    if (blob === undefined) return [];
    const lock = current && blob === blobIdOf(current) ? current.lock : lockInBlob(run, path, blob);
    return lock ? [{ commit, lock }] : [];
  });
}
