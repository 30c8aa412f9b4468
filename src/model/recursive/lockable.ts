import type { Place } from "../../markdown/place";
import { type JsonFile, readJson } from "../../protocol/json";
import { Artifact, type SectionSlot } from "../artifact";
import { Anchor } from "./anchor";
import { type Gate, readGates } from "./gates";
import { type Lock, readLock, statusOf } from "./lock";
import { type CommittedLock, readCommittedLocks } from "./lock-history";
import { type PinningReceipt, type Receipt, type Reopening, receiptHashOf } from "./receipt";
import type { RecursiveRun } from "./run";

/** A phase file or an addendum: drafted, passed through its gates, then locked. */
export class Lockable extends Artifact<RecursiveRun> {
  readonly lock: Lock | undefined = readLock(this.doc);
  #gates?: Gate[];
  #anchor?: Anchor;
  #committedLocks?: CommittedLock[];
  #receiptFile?: JsonFile<Receipt>;
  #pinning?: { receipt?: PinningReceipt };

  get stem(): string {
    return this.name.replace(/\.md$/, "");
  }

  get statusAt(): Place {
    return this.doc.field("Status")?.at ?? this.at;
  }

  /** What is gone from a text that was damaged under its lock comes back when the text is restored. */
  override get sectionSlots(): SectionSlot[] {
    const slots = super.sectionSlots;
    return this.lock?.recordedHash && !this.lock.intact ? slots.filter(({ section }) => section) : slots;
  }

  get gates(): Gate[] {
    this.#gates ??= readGates(this);
    return this.#gates;
  }

  gate(label: string): Gate | undefined {
    return this.gates.find((gate) => gate.label === label);
  }

  override get isDraft(): boolean {
    return (
      statusOf(this.doc) === "DRAFT" &&
      !this.doc.field("LockHash") &&
      !this.gates.some((gate) => gate.value === "PASS")
    );
  }

  override get isFrozen(): boolean {
    return this.lock !== undefined;
  }

  /** Sealed for good, and not only being tried out by `lock`. Its help cannot say to edit it. */
  get isSealed(): boolean {
    return this.lock !== undefined && this.run.project.locking !== this.path;
  }

  get receiptPath(): string {
    return `${this.run.folder}/locks/${this.stem}.receipt.json`;
  }

  /** Where `reopen` keeps its reasons until the next lock takes them into the receipt. */
  get reopeningsPath(): string {
    return `${this.run.folder}/locks/${this.stem}.reopened.json`;
  }

  get receiptFile(): JsonFile<Receipt> | undefined {
    const { snapshot } = this.run;
    if (snapshot.kind(this.receiptPath))
      this.#receiptFile ??= readJson(snapshot.read(this.receiptPath), "receipt");
    return this.#receiptFile;
  }

  /** The receipt that `recursive lock` wrote for this lock, where it is sound. */
  get pinningReceipt(): PinningReceipt | undefined {
    if (!this.#pinning) {
      const receipt = this.lock && this.receiptFile?.value;
      const isOurs =
        receipt?.format_version !== undefined && receipt.artifact_hash === this.lock?.recordedHash;
      const isSound = isOurs && receipt.receipt_hash === receiptHashOf(receipt);
      this.#pinning = { receipt: isSound ? (receipt as PinningReceipt) : undefined };
    }
    return this.#pinning.receipt;
  }

  get reopenings(): Reopening[] {
    const { snapshot } = this.run;
    const pending = snapshot.kind(this.reopeningsPath)
      ? readJson<Reopening[]>(snapshot.read(this.reopeningsPath), "reopenings").value
      : undefined;
    return pending ?? this.receiptFile?.value?.reopenings ?? [];
  }

  /** Each locked text that history holds for this file, oldest first. */
  get committedLocks(): CommittedLock[] {
    this.#committedLocks ??= readCommittedLocks(this.run, this.path, this);
    return this.#committedLocks;
  }

  /** The first commit that holds the present lock. */
  get lockCommit(): CommittedLock["commit"] | undefined {
    // A text edited under its lock is reported once, and is otherwise judged where it was locked.
    const hash = this.lock?.recordedHash ?? this.lock?.hash;
    return hash === undefined
      ? undefined
      : this.committedLocks.find(({ lock }) => lock.hash === hash)?.commit;
  }

  /** The moment that this file's claims are compared with. */
  get anchor(): Anchor {
    if (this.pinningReceipt) this.#anchor ??= new Anchor(this.run, this);
    this.#anchor ??= this.run.anchorAt(() => this.lockCommit);
    return this.#anchor;
  }
}
