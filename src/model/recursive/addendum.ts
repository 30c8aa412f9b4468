import { Lockable } from "./lockable";

const NAME = /^(.+?)\.(?:upstream-gap\.(.+?)\.|.+\.)?addendum-\d+\.md$/;

/** The phase that an addendum's name attaches it to, if the name is well formed. */
export function addendumPhase(name: string, phaseIds: string[]): string | undefined {
  const id = phaseIds.find((candidate) => name.startsWith(`${candidate}.`));
  return id !== undefined && NAME.test(`phase${name.slice(id.length)}`) ? id : undefined;
}

export class Addendum extends Lockable {
  #phaseId?: string;

  get phaseId(): string {
    this.#phaseId ??= addendumPhase(this.name, this.run.phaseIds) ?? "";
    return this.#phaseId;
  }

  /** It records a gap that its phase found in an earlier one. */
  get isUpstreamGap(): boolean {
    return this.name.includes(".upstream-gap.");
  }

  /** Whether the author of a file could have known this addendum. For a file not yet locked, always. */
  existedAtLockOf(other: Lockable): boolean {
    if (!other.lock) return true;
    const pinned = other.pinningReceipt;
    if (pinned) return pinned.addenda.includes(this.name);
    const lockedAt = other.lock.time ?? Infinity;
    const commit = other.lockCommit;
    const isInCommit =
      !commit || this.run.project.repository.trees.at(commit.id).kind(this.path) !== undefined;
    // Files committed together tell their order only by their lock times.
    const firstLock = Math.min(
      this.lock?.time ?? Infinity,
      ...this.committedLocks.map(({ lock }) => lock.time ?? Infinity),
    );
    if (firstLock !== Infinity) return isInCommit && firstLock <= lockedAt;
    const [first] = this.run.history.versionsOf(this.path);
    return isInCommit && first !== undefined && first.commit !== commit;
  }
}
