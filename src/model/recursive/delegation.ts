import type { Field } from "../../markdown/field";
import { nameKey } from "../../markdown/names";
import { isEmptyValue } from "../../markdown/values";
import { compareText } from "../finding";
import type { ActionRecord } from "./action-record";
import { type Bundle, newestBundle } from "./bundle";
import type { Phase } from "./phase";
import { opensWithNone } from "./prose";
import { subPhaseOf } from "./sub-phases";

/** What the controller made of an attempt. `unreviewed` means that the phase does not list it. */
export type Standing = "accepted" | "rejected" | "superseded" | "unreviewed";

export interface Attempt {
  record: ActionRecord;
  standing: Standing;
  /** The later attempts at the same task. */
  retries: ActionRecord[];
}

const timeOf = (record: ActionRecord): number => record.time ?? 0;

function compareAttempts(a: ActionRecord, b: ActionRecord): number {
  // Times are to the second, so a quick retry may share one with its failure.
  return timeOf(a) - timeOf(b) || Number(!a.failure) - Number(!b.failure) || compareText(a.path, b.path);
}

function isRetryOf(earlier: ActionRecord, later: ActionRecord): boolean {
  if (earlier.isImplementer !== later.isImplementer || subPhaseOf(earlier) !== subPhaseOf(later)) {
    if (earlier.isImplementer || later.isImplementer) return false;
  }
  if (earlier.role && later.role && earlier.role !== later.role) return false;
  if (earlier.failure) return true;
  const [before, after] = [earlier, later].map((record) => record.metadata("Purpose")?.value ?? "");
  const isSameAgent = earlier.metadata("Subagent ID")?.value === later.metadata("Subagent ID")?.value;
  const isRepeated =
    nameKey(before ?? "") === nameKey(after ?? "") && (isSameAgent || timeOf(earlier) < timeOf(later));
  // A repair adds to an implementer's work, where a second review replaces the first.
  return !earlier.isImplementer && (isRepeated || later.run.protocol.phrases("retry").occurIn(after ?? ""));
}

/** One phase's delegated work: its bundles, its attempts in order, and the controller's decision on each. */
export class Delegation {
  #attempts?: Attempt[];
  #listed?: string[];

  constructor(private readonly phase: Phase) {}

  // These read the text directly, because which fields apply depends on the answers.
  context(name: string): Field | undefined {
    return this.phase.doc.section("Audit Context")?.field(name);
  }

  verification(name: string): Field | undefined {
    return this.phase.doc.section("Subagent Contribution Verification")?.field(name);
  }

  get mode(): "subagent" | "self-audit" | undefined {
    return this.context("Audit Execution Mode")?.choice(["subagent", "self-audit"]);
  }

  get listed(): string[] {
    this.#listed ??= this.phase.run.filesCitedIn(this.verification("Reviewed Action Records"));
    return this.#listed;
  }

  lists(record: ActionRecord): boolean {
    return this.listed.includes(record.path);
  }

  /** The decision is for the phase, but one item of the list may say that its record was rejected. */
  #rejects(record: ActionRecord): boolean {
    if (this.verification("Acceptance Decision")?.choice(["accepted", "rejected"]) === "rejected")
      return true;
    const items = this.verification("Reviewed Action Records")?.values.flatMap((value) =>
      value.split(/[,;](?=\s*`)/),
    );
    const remark =
      items
        ?.find((item) => item.includes(record.name))
        ?.split(record.name)
        .at(-1) ?? "";
    return this.phase.run.protocol.phrases("rejectedAttempt").occurIn(remark);
  }

  get attempts(): Attempt[] {
    if (this.#attempts) return this.#attempts;
    const records = this.phase.run.records
      .filter((record) => record.phase === this.phase)
      .sort(compareAttempts);
    this.#attempts = records.map((record, index) => {
      const retries = records.slice(index + 1).filter((later) => isRetryOf(record, later));
      // A later attempt that the phase does not accept cannot excuse one that it does.
      const isSuperseded = retries.some((later) => this.lists(later) || !this.lists(record));
      let standing: Standing = this.lists(record) ? "accepted" : "unreviewed";
      if (isSuperseded) standing = "superseded";
      else if (this.lists(record) && this.#rejects(record)) standing = "rejected";
      return { record, standing, retries };
    });
    return this.#attempts;
  }

  get accepted(): ActionRecord[] {
    return this.attempts.filter(({ standing }) => standing === "accepted").map(({ record }) => record);
  }

  /** Whether Subagent Contribution Verification has to hold its five fields. */
  get needsVerification(): boolean {
    return (
      this.mode === "subagent" ||
      this.phase.run.records.some(({ phaseType }) => phaseType === this.phase.type)
    );
  }

  get bundleFields(): Field[] {
    return this.phase.doc.body.fields("Review Bundle Path").filter((field) => !field.isEmpty);
  }

  get citedBundles(): Bundle[] {
    const cited = this.bundleFields.flatMap((field) => this.phase.run.filesCitedIn(field));
    return this.phase.run.bundles.filter(({ path }) => cited.includes(path));
  }

  /** The bundles that the phase or one of its accepted records cites. */
  get reliedBundles(): Bundle[] {
    return [...new Set([...this.citedBundles, ...this.accepted.flatMap(({ bundle }) => bundle ?? [])])];
  }

  /** Those or, while the phase is a draft that cites none, its newest bundle. */
  get currentBundles(): Bundle[] {
    const relied = this.reliedBundles;
    if (relied.length > 0 || this.phase.lock) return relied;
    return [newestBundle(this.phase) ?? []].flat();
  }

  get recordsRepair(): boolean {
    const { protocol } = this.phase.run;
    const texts = [
      this.verification("Repair Performed After Verification")?.values[0],
      this.phase.doc.section("Repair Work Performed")?.entries[0]?.text,
    ];
    return texts.some(
      (text) => text !== undefined && !isEmptyValue(text) && !opensWithNone(protocol, text, "noRepair"),
    );
  }
}
