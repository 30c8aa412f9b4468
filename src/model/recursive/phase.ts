import type { Row } from "../../markdown/rows";
import type { DocumentType } from "../../protocol/protocol";
import type { Addendum } from "./addendum";
import { Delegation } from "./delegation";
import { Lockable } from "./lockable";

/** `03.5-code-review` is phase 3.5. */
export function numberOf(type: DocumentType): number {
  return Number.parseFloat(type.id);
}

/** The mandatory phases before one, and the optional ones that are present. */
export function prerequisitesAmong(
  phases: DocumentType[],
  type: DocumentType,
  isPresent: (type: DocumentType) => boolean,
): DocumentType[] {
  return phases.filter(
    (other) => numberOf(other) < numberOf(type) && (!other.definition.optional || isPresent(other)),
  );
}

export class Phase extends Lockable {
  #effectiveAddenda?: Addendum[];

  readonly number: number = numberOf(this.type);
  #delegation?: Delegation;

  get isAudited(): boolean {
    return this.type.has("audited") && this.run.can("audit");
  }

  /** Reopened together with an earlier phase, and waiting for that one to be locked again. */
  get isParked(): boolean {
    const isWaiting = !this.lock && this.number > (this.run.activePhase?.number ?? Infinity);
    return (
      isWaiting && this.run.snapshot.kind(this.reopeningsPath) !== undefined && this.reopenings.length > 0
    );
  }

  override get isDraft(): boolean {
    return super.isDraft || this.isParked;
  }

  /** It is locked, or its audit says PASS: others may now rely on it. */
  get passes(): boolean {
    return this.lock !== undefined || (this.gate("Audit")?.value === "PASS" && !this.isParked);
  }

  get delegation(): Delegation {
    this.#delegation ??= new Delegation(this);
    return this.#delegation;
  }

  override can(capability: string): boolean {
    return capability === "delegated" ? this.delegation.needsVerification : super.can(capability);
  }

  get statusRows(): Row[] {
    return this.isAudited ? (this.doc.section("Requirement Completion Status")?.rows ?? []) : [];
  }

  /** The addenda that this phase has to take into account. */
  get effectiveAddenda(): Addendum[] {
    this.#effectiveAddenda ??= this.run
      .addendaFor(this.type)
      .filter((addendum) => addendum.existedAtLockOf(this));
    return this.#effectiveAddenda;
  }
}
