import type { Challenge } from "./challenges";
import type { Handoff } from "./handoff";
import type { HandoffRun } from "./run";

const shares = (some: string[], others: string[]): boolean => some.some((role) => others.includes(role));

/** Two handoffs concern different bugs only where each names one. */
export function mayShareBug(first: Handoff, second: Handoff): boolean {
  const [one, other] = [first, second].map((handoff) => handoff.given("bug_id")?.toLowerCase());
  return one === undefined || other === undefined || one === other;
}

/** The handoff by which the fix of a returned bug comes back to QA. */
export function fixOf(returned: Handoff): Handoff | undefined {
  const { arbiter } = returned.run.data;
  return returned.later.find(
    (next) =>
      shares(next.senders, [...returned.receivers, arbiter]) &&
      shares(next.receivers, returned.senders) &&
      (mayShareBug(returned, next) || next.doc.text.includes(returned.given("bug_id") ?? "")),
  );
}

export function openReturnsOf({ handoffs }: HandoffRun): Handoff[] {
  return handoffs.filter((handoff) => handoff.isReturn && !fixOf(handoff));
}

/** A question that a handoff puts to the arbiter: as a whole, or by one of its challenges. */
export interface Escalation {
  handoff: Handoff;
  challenge?: Challenge;
  isRuled: boolean;
}

/** The journal follows an escalation that it knows by the handoff's number or bug. */
function isInJournal(handoff: Handoff): boolean {
  const { past } = handoff.run.journal.replay;
  return [handoff.named?.number, handoff.given("bug_id")].some(
    (id) => id && past.where("escalation", "id", id).length > 0,
  );
}

export function escalationOf(handoff: Handoff): Escalation | undefined {
  const { protocol, data } = handoff.run;
  const escalated = handoff.challenges.filter(({ outcome }) => outcome === "escalate");
  if (escalated.length === 0 && !handoff.isEscalation && !handoff.given("escalation_due")) return undefined;
  const recordsRuling = ({ handling }: Challenge): boolean =>
    protocol.phrases("ruling").occurIn(handling?.text ?? "") &&
    !protocol.phrases("no-ruling-yet").occurIn(handling?.text ?? "");
  const challenge = escalated.find((one) => !recordsRuling(one));
  const isRuled =
    handoff.given("escalation_ruling") !== undefined ||
    isInJournal(handoff) ||
    (escalated.length > 0 && !challenge) ||
    handoff.later.some(({ senders, isDraft }) => senders.includes(data.arbiter) && !isDraft);
  return { handoff, challenge: challenge ?? escalated[0], isRuled };
}
