import type { DocumentType } from "../../protocol/protocol";
import type { NextStep, Step, Transfer } from "../run";
import type { Stage } from "./data";
import type { Handoff } from "./handoff";
import { hasPassed } from "./journal";
import { escalationOf, openReturnsOf } from "./returns";
import type { HandoffRun } from "./run";

/** A handoff that is yet to be written. */
export interface Leg {
  from: string;
  to: string;
  stage: Stage;
}

/** What the task needs next: a handoff or a document to scaffold, or work on a file that exists. */
export type Need = NextStep & { leg?: Leg; type?: DocumentType };

function typesOf(run: HandoffRun, { documents }: Stage): DocumentType[] {
  return run.steps.filter(({ id }) => documents.includes(id));
}

function nameOf({ senders, receivers, name }: Handoff): string {
  return senders.length > 0 && receivers.length > 0
    ? `${senders.join(" + ")} to ${receivers.join(" + ")}`
    : name;
}

export function timelineOf(run: HandoffRun): Step[] {
  const stepOf = (handoff: Handoff): Step => ({
    name: `${handoff.isReturn ? "Return" : handoff.isEscalation ? "Escalation" : "Handoff"}: ${nameOf(handoff)}`,
    state: handoff.challenges.length > 0 || handoff.isActedOn ? "done" : "active",
    file: handoff.path,
    detail: handoff.readiness,
  });
  const waiting = [...run.handoffs];
  return run.data.stages.flatMap((stage): Step[] => {
    const first = waiting.findIndex(({ opens }) => opens === stage);
    const isLast = stage === run.data.stages.at(-1);
    const before = waiting.splice(0, isLast ? waiting.length : first + 1).map(stepOf);
    const isDue = stage.entry && run.handoffsInto(stage).length === 0;
    const documents = typesOf(run, stage).map((type) => run.stepOf(type));
    const beyond = waiting.findIndex(({ opens }) => run.rankOf(opens) > run.rankOf(stage));
    const within = first < 0 ? [] : waiting.splice(0, beyond < 0 ? waiting.length : beyond).map(stepOf);
    return [
      ...before,
      ...(isDue ? [{ name: `Handoff into ${stage.id}`, state: "pending" } as const] : []),
      ...documents,
      ...within,
    ];
  });
}

/** The usual handoff into a stage: from whoever wrote the last output, where that is a route. */
function legInto(run: HandoffRun, stage: Stage): Leg {
  const [to = ""] = stage.leads;
  const previous = run.data.stages[run.rankOf(stage) - 1];
  const authors = (previous && run.output(previous)?.authors) ?? [];
  const isRoute = (from: string): boolean =>
    run.data.routes.some((route) => route.from === from && route.to === to && route.into?.[stage.id]);
  return { from: authors.find(isRoute) ?? stage.entry?.sender ?? "", to, stage };
}

function handOver(run: HandoffRun, leg: Leg, description: string): Need {
  return { description, command: `recursive next --run-id ${run.id}`, actor: leg.from, leg };
}

/** What stops the main chain: a handoff that is not answered, an escalation or a returned bug. */
export function interruptionOf(run: HandoffRun): Need | undefined {
  const unanswered = run.handoffs.find((handoff) => handoff.challenges.length === 0 && !handoff.isActedOn);
  if (unanswered) {
    const description = `Complete ${unanswered.path}; its receiver then records a challenge of it there.`;
    return { description, actor: unanswered.receivers[0] };
  }
  const escalated = run.handoffs.find((handoff) => escalationOf(handoff)?.isRuled === false);
  if (escalated) {
    const description = `Rule on the escalation in ${escalated.path}, and record it as \`escalation_ruling\`.`;
    return { description, actor: run.data.arbiter };
  }
  const [returned] = openReturnsOf(run);
  const [from, to] = [returned?.receivers[0], returned?.senders[0]];
  const stage = run.data.stages.find(({ leads }) => to && leads.includes(to));
  if (!from || !to || !stage) return undefined;
  return handOver(
    run,
    { from, to, stage },
    `Fix the bug of ${returned?.path}, and hand the fix back to ${to}.`,
  );
}

/** What must happen before a stage may start. */
export function entryNeedOf(run: HandoffRun, stage: Stage): Need | undefined {
  if (!stage.entry || run.rankOf(run.reached) >= run.rankOf(stage)) return undefined;
  const inFlow = run.journal.exists && !hasPassed(run, stage.entry.gate) && run.journal.nextStep();
  if (inFlow) return inFlow;
  const previous = run.data.stages[run.rankOf(stage) - 1];
  const output = previous && run.output(previous);
  if (output?.verdict?.is === "refused") {
    const description = `${output.path} refuses the release. Return each bug, and give a new verdict after the fix.`;
    return { description, actor: previous?.leads[0] };
  }
  const handoffs = run.handoffsInto(stage);
  const last = handoffs.at(-1);
  if (!last) return handOver(run, legInto(run, stage), `Hand the task over for ${stage.id}.`);
  if (handoffs.some(({ readiness }) => stage.entry?.readiness.includes(readiness ?? ""))) return undefined;
  const description = `Bring ${last.path} to \`readiness_status: ${stage.entry.readiness[0]}\`.`;
  return { description, actor: last.senders[0] };
}

export function needOf(run: HandoffRun): Need {
  const interruption = interruptionOf(run);
  if (interruption) return interruption;
  for (const stage of run.data.stages.slice(Math.max(0, run.rankOf(run.reached)))) {
    const entry = entryNeedOf(run, stage);
    if (entry) return entry;
    const [actor] =
      run
        .handoffsInto(stage)
        .at(-1)
        ?.receivers.filter((role) => stage.leads.includes(role)) ?? [];
    const draft = run.filesOf(stage.documents).find(({ isDraft }) => isDraft);
    if (draft) {
      const description = `Finish ${draft.path}, and set its \`status\` to \`approved\`.`;
      return { description, command: `recursive lint ${run.id}`, actor: draft.authors[0] ?? stage.leads[0] };
    }
    const type = typesOf(run, stage).find((one) => !run.has(one));
    const command = `recursive next --run-id ${run.id}`;
    const first = !run.journal.exists && stage === run.data.stages.find(({ entry }) => entry);
    const offer = first ? ` To keep a journal, first run \`${run.journal.nextStep()?.command}\`.` : "";
    if (type)
      return {
        description: `Write the ${type.title}.${offer}`,
        command,
        actor: actor ?? stage.leads[0],
        type,
      };
  }
  const description = "The closeout reopens the task. Settle what it names, and close the task.";
  return (run.journal.exists && run.journal.nextStep()) || { description, actor: run.data.arbiter };
}

export function nextStepOf(run: HandoffRun): NextStep {
  const { description, command, actor } = needOf(run);
  return { description, command, actor };
}

export function transfersOf(run: HandoffRun): Transfer[] {
  const { arbiter } = run.data;
  return run.handoffs.flatMap((handoff) => {
    const { named, isReturn, isEscalation } = handoff;
    const from = handoff.senders[0] ?? named?.from ?? handoff.given("role");
    const receivers = handoff.receivers.length > 0 ? handoff.receivers : named ? [named.to] : [];
    if (!from) return [];
    const kind = isReturn ? "return" : isEscalation ? "escalation" : handoff.choice("target_phase");
    const label = [named?.number, kind, handoff.given("bug_id")].filter(Boolean).join(" ") || "handoff";
    const setback = isReturn || isEscalation || handoff.goesBackward;
    const [receiver = arbiter] = receivers;
    const escalates = receiver !== arbiter && escalationOf(handoff)?.challenge;
    return [
      ...receivers.map((to) => ({ from, to, label, setback })),
      ...(escalates
        ? [{ from: receiver, to: arbiter, label: `${named?.number ?? ""} escalation`.trim(), setback: true }]
        : []),
    ];
  });
}
