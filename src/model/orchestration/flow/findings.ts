import type { JournalEvent } from "../../journal/chain";
import type { FillContext, Filler, Guard, JournalHooks, Moment } from "../../journal/context";
import type { Position } from "../../journal/flow";
import { isObject, isPresent, itemsOf, keysOf, textOf, valueAt } from "../../journal/paths";
import { Refusal } from "../../run";
import { listOf, quote } from "../../wording";
import { keysIn, pathsOf, positionsOf, roleOf, unsettledOf } from "./positions";

/** What a call does to findings, each known by its key `<seq of the review that raised it>:<id>`. */
interface Effect {
  raised?: string[];
  corrected?: string[];
  maintained?: string[];
  resolved?: string[];
  /** All that this review holds against the work, those that were declined earlier included. */
  standing?: string[];
}

const idOf = (key = ""): string => key.slice(key.indexOf(":") + 1);
const raiserOf = ({ memory }: Position): JournalEvent | undefined => memory?.events.get("raiser");
const listAt = (event: JournalEvent | undefined, path: string): unknown[] =>
  itemsOf(valueAt(event, keysOf(path)));
const idsIn = (items: unknown[]): string[] =>
  items.map((item, index) => textOf(isObject(item) ? item.id : undefined) || `${index + 1}`);
const isDeclined = ({ run }: Moment, key: unknown): boolean =>
  run.journal.stateOf("finding", textOf(key)) === "declined";

/** Whether a call is about the same documents or task as the review that raised a finding. */
function isAbout(moment: Moment, position: Position, event: JournalEvent): boolean {
  const raiser = raiserOf(position);
  const judges = roleOf(moment, raiser).reviews?.judges;
  if (judges === "task") return raiser?.task === event.task;
  return judges === "implementation" || pathsOf(raiser).some((path) => pathsOf(event).includes(path));
}

function listedIds(context: FillContext, key: string): string[] {
  const { result } = context.event;
  if (typeof result !== "string") return idsIn(listAt(context.event, `result.${key}`));
  return [...new Set(result.match(/\bConflict-\d+/g))];
}

function reviewEffect(context: FillContext): Effect {
  const { event } = context;
  const { judges, findings = "" } = roleOf(context, event).reviews ?? {};
  // What a passing review of a document or a task lists is advice.
  const listed =
    event.outcome === "approved" && judges !== "implementation" ? [] : listedIds(context, findings);
  const earlier = positionsOf(context, "finding").filter(
    (one) => one.state !== "resolved" && raiserOf(one)?.agent === event.agent && isAbout(context, one, event),
  );
  const answers = listAt(event, "result.prior_feedback_reconciliation").filter(isObject);
  const answerTo = ({ key }: Position): string | undefined => {
    const answer = textOf(answers.find(({ id }) => textOf(id) === idOf(key))?.status).toLowerCase();
    if (answer) return answer === "maintained" ? answer : "resolved";
    return listed.includes(idOf(key)) ? "maintained" : "resolved";
  };
  const open = earlier.filter(({ state }) => state !== "declined");
  const held = earlier.filter((one) => answerTo(one) === "maintained");
  const known = new Set(keysIn(earlier).map(idOf));
  const raised = [...new Set(listed)].filter((id) => !known.has(id)).map((id) => `${event.seq}:${id}`);
  return {
    raised,
    maintained: keysIn(open.filter((one) => held.includes(one))),
    resolved: keysIn(open.filter((one) => !held.includes(one))),
    standing: [...raised, ...keysIn(held)],
  };
}

/** The findings that a call was handed or, where it does not say, those that were waiting for it. */
function corrected(context: FillContext): string[] {
  const { event } = context;
  const about = positionsOf(context, "finding").filter(
    (one) => one.state !== "resolved" && isAbout(context, one, event),
  );
  const handed = listAt(event, "inputs.correction_findings").flatMap(
    (one) => (isObject(one) ? textOf(one.id) : textOf(one)) || [],
  );
  if (handed.length === 0) return keysIn(about.filter(({ state }) => state === "applying"));
  return handed.flatMap((id) => {
    const same = about.filter(({ key }) => idOf(key) === id);
    const applied = same.filter(({ state }) => state === "applying" || state === "corrected");
    return keysIn(applied.length > 0 ? applied : same.slice(-1));
  });
}

const findings: Filler = (context) => {
  const { reviews, writes, isExecutor } = roleOf(context, context.event);
  if (context.event.outcome === "blocked" || !(reviews || writes || isExecutor)) return undefined;
  const { standing, ...moves }: Effect = reviews ? reviewEffect(context) : { corrected: corrected(context) };
  const lists = Object.entries({ ...moves, standing, touched: Object.values(moves).flat() }).filter(
    ([, keys]) => isPresent(keys),
  );
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
};

const passed: Filler = (context) => {
  const { event } = context;
  if (!roleOf(context, event).reviews) return undefined;
  const standing = listAt(event, "findings.standing");
  const isClear = standing.every((key) => isDeclined(context, key));
  return (
    isClear && (event.outcome === "approved" || (event.outcome === "needs_revision" && standing.length > 0))
  );
};

const disposed: Filler = ({ event: { review, id }, past }) => {
  const call = past.events[Number(review) - 1];
  const standing = listAt(call, "findings.standing").map(textOf);
  const key = standing.find((one) => idOf(one) === id);
  if (key) return { touched: [key] };
  // Advice, and what code-verifier found, may have a disposition too.
  if (call?.type === "call" && textOf(call.result).includes(textOf(id))) return undefined;
  const known =
    standing.length > 0
      ? `Its findings are ${listOf(standing.map(idOf))}.`
      : "`review` is the `seq` of the reviewer's call.";
  throw new Refusal(`Event ${review} has no finding ${quote(textOf(id))}. ${known}`);
};

/** The latest review that holds the finding of a disposition against the work. */
function reviewOf({ event, past }: FillContext): JournalEvent | undefined {
  const [key] = listAt(event, "findings.touched");
  return key === undefined ? undefined : past.where("call", "findings.standing", key).at(-1);
}

const allDeclined: Filler = (context) => {
  const [own] = listAt(context.event, "findings.touched");
  const review = reviewOf(context);
  const others = listAt(review, "findings.standing").filter((key) => key !== own);
  if (!review || review.outcome === "rejected") return false;
  return context.event.disposition === "decline" && others.every((key) => isDeclined(context, key));
};

const decided: Guard = (context) => {
  const open = unsettledOf(context, "finding").find(({ state }) => state === "undecided");
  const review = open && raiserOf(open);
  if (!review) return undefined;
  return {
    message: `Finding ${quote(idOf(open.key))} of ${textOf(review.agent)} (event ${review.seq}) has no disposition.`,
    help: "Record a `disposition` for each finding before any correction.",
  };
};

const feedbackAnswered: Guard = (context) => {
  const { event, past } = context;
  const sent = idsIn(listAt(event, "inputs.prior_feedback"));
  if (sent.length === 0) return undefined;
  const isReviewer = roleOf(context, event).reviews !== undefined || event.agent === "code-verifier";
  if (!isReviewer || past.where("call", "agent", event.agent).length === 0) {
    return {
      message: "`prior_feedback` goes only to a reviewer that has reviewed before.",
      help: "An author or executor takes `correction_findings`.",
    };
  }
  if (!isObject(event.result) || event.outcome === "blocked" || event.agent === "code-verifier")
    return undefined;
  const answered = idsIn(listAt(event, "result.prior_feedback_reconciliation"));
  const wrong = sent.filter((id) => answered.filter((one) => one === id).length !== 1);
  if (wrong.length === 0) return undefined;
  return {
    message: `\`prior_feedback_reconciliation\` does not answer ${listOf(wrong)} exactly once.`,
    help: "Run the reviewer again, and have it answer each id that it was given.",
  };
};

export const findingHooks: JournalHooks = {
  fillers: {
    findings,
    passed,
    disposed,
    "all-declined": allDeclined,
    "reviewed-agent": (context) => reviewOf(context)?.agent,
    "reviewed-task": (context) => reviewOf(context)?.task,
    "reviewed-artifacts": (context) => reviewOf(context)?.artifacts,
  },
  guards: { decided, "feedback-answered": feedbackAnswered },
  facts: { findingId: ({ get }) => idOf(textOf(get("$key"))) },
};
