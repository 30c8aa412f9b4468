import type { Place } from "../../markdown/place";
import type { Route, Stage } from "./data";
import { rolesIn } from "./roles";
import { TaskDocument } from "./task-document";

export const GATE_KEYS = ["current_phase", "target_phase", "readiness_status", "accepted_by"];

const NAME = /^(\d*)[-_]?(.+?)-to-(.+)\.md$/;

/** One transfer of work between roles. */
export class Handoff extends TaskDocument {
  #senders?: string[];
  #receivers?: string[];
  #isActedOn?: boolean;

  /** What the file's name says. */
  get named(): { number: string; from: string; to: string } | undefined {
    const [, number = "", from, to] = NAME.exec(this.name) ?? [];
    return from && to ? { number, from, to } : undefined;
  }

  /** Where a field's value stands, or the start of the file. */
  placeOf(name: string): Place {
    return this.field(name)?.valueAt ?? this.at;
  }

  /** The roles that a field names. A blank from the scaffold names none. */
  rolesOf(name: string): string[] {
    const field = this.field(name);
    if (!field || field.isEmpty) return [];
    // In `backend-engineer (with QA)`, the remark names no further party.
    const outside = rolesIn(this.run.data, field.text.replace(/[(（][^()（）]*[)）]/g, " "));
    return outside.length > 0 ? outside : rolesIn(this.run.data, field.text);
  }

  get senders(): string[] {
    const named = (): string[] => rolesIn(this.run.data, this.named?.from);
    this.#senders ??= [named(), this.authors].find((roles) => roles.length > 0) ?? [];
    return this.#senders;
  }

  /** Those that `accepted_by` names, unless the file's name says otherwise. */
  get receivers(): string[] {
    if (this.#receivers) return this.#receivers;
    const named = rolesIn(this.run.data, this.named?.to);
    const accepting = this.rolesOf("accepted_by");
    const agreed = accepting.some((role) => named.includes(role)) ? accepting : named;
    this.#receivers =
      [agreed, accepting, this.rolesOf("Next role").slice(0, 1)].find((roles) => roles.length > 0) ?? [];
    return this.#receivers;
  }

  get routes(): Route[] {
    return this.run.data.routes.filter(
      ({ from, to }) => this.senders.includes(from) && this.receivers.includes(to),
    );
  }

  get readiness(): string | undefined {
    return this.choice("readiness_status");
  }

  /** The stage of `current_phase`. */
  get origin(): Stage | undefined {
    return this.run.stageOfPhase(this.choice("current_phase"));
  }

  /** The stage of `target_phase`. */
  get target(): Stage | undefined {
    return this.run.stageOfPhase(this.choice("target_phase"));
  }

  /** A bug that QA sends back. */
  get isReturn(): boolean {
    return this.routes.some(({ returns }) => returns);
  }

  get goesBackward(): boolean {
    const { run, origin, target } = this;
    return origin !== undefined && target !== undefined && run.rankOf(target) < run.rankOf(origin);
  }

  /** It asks the arbiter to decide, and moves the task no further. */
  get isEscalation(): boolean {
    const asks = ["escalation_due", "escalation_fallback", "bug_id"].some((key) => this.given(key));
    const advances = this.run.rankOf(this.target) > this.run.rankOf(this.origin);
    return this.receivers.includes(this.run.data.arbiter) && !advances && (asks || this.goesBackward);
  }

  /** The stage that it opens. Where its target cannot be read, that is the last one its receiver leads. */
  get opens(): Stage | undefined {
    if (this.isReturn || this.isEscalation || this.goesBackward) return undefined;
    return (
      this.target ??
      this.run.data.stages.findLast(({ leads }) => leads.some((role) => this.receivers.includes(role)))
    );
  }

  /** The value of a field that is filled. */
  given(name: string): string | undefined {
    const field = this.field(name);
    return field && !field.isEmpty ? field.value : undefined;
  }

  get later(): Handoff[] {
    const { handoffs } = this.run;
    return handoffs.slice(handoffs.indexOf(this) + 1);
  }

  /** The receiver has handed work on, or the stage that this handoff opens has started. */
  get isActedOn(): boolean {
    this.#isActedOn ??=
      this.later.some(({ senders }) => senders.some((role) => this.receivers.includes(role))) ||
      this.#startedItsStage();
    return this.#isActedOn;
  }

  #startedItsStage(): boolean {
    const { run, opens } = this;
    if (!opens?.entry || run.rankOf(opens) > run.rankOf(run.reached)) return false;
    if (run.rankOf(opens) < run.rankOf(run.reached)) return true;
    // The output may be older than this handoff: from before a return, or another receiver's.
    const earlier = run.handoffs
      .slice(0, run.handoffs.indexOf(this))
      .filter((other) => other.opens === opens);
    const authors = run.output(opens)?.authors ?? [];
    const isNew = (role: string): boolean => !earlier.some(({ receivers }) => receivers.includes(role));
    return earlier.length === 0 || this.receivers.some((role) => authors.includes(role) && isNew(role));
  }

  get claimsChallenge(): boolean {
    return this.run.data.readiness.challenged.includes(this.readiness ?? "");
  }

  get isWaiting(): boolean {
    return this.run.data.readiness.waiting.includes(this.readiness ?? "");
  }

  /** A draft that nobody has answered, accepted or acted on is merely pending. */
  override get isDraft(): boolean {
    return this.saysDraft && !this.claimsChallenge && this.challenges.length === 0 && !this.isActedOn;
  }
}
