import type { Stage } from "../../model/handoff/data";
import { Handoff } from "../../model/handoff/handoff";
import { pastHandoffsOf } from "../../model/handoff/history";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

/** A handoff may go on to `accepted` after it was ready. */
function wasReady(handoff: Handoff, stage: Stage): boolean {
  const isReady = ({ readiness = "" }: Handoff): boolean =>
    stage.entry?.readiness.includes(readiness) ?? false;
  if (isReady(handoff)) return true;
  if (handoff.readiness !== handoff.run.data.readiness.taken) return false;
  return pastHandoffsOf(handoff.run).some(({ handoff: past }) => past.path === handoff.path && isReady(past));
}

/** It does not open the stage: another took its place, or it is a report to the arbiter from within. */
function isExcused(handoff: Handoff, stage: Stage): boolean {
  const { run, origin, receivers, isWaiting } = handoff;
  const reports = origin === stage && receivers.includes(run.data.arbiter);
  return (isWaiting || reports) && run.handoffsInto(stage).some((other) => wasReady(other, stage));
}

export default defineRule({
  id: "handoff/phases",
  summary: "A stage is entered from the phase before it, with the readiness that it demands.",
  severity: "error",
  appliesTo: [Handoff],
  check(handoff, report) {
    const { run, opens, target, readiness } = handoff;
    const current = handoff.choice("current_phase");
    const cause = `target ${handoff.path}`;
    if (handoff.goesBackward && handoff.routes.length > 0 && !handoff.isEscalation) {
      if (handoff.routes.some(({ returns, reopens }) => returns || reopens)) return;
      report(
        handoff.placeOf("target_phase"),
        `This handoff goes back from ${quote(current ?? "")} to ${quote(handoff.choice("target_phase") ?? "")}, and it is no return.`,
        {
          help: `Only QA returns a bug, and only ${run.data.arbiter} reopens earlier work. Correct the phases, or escalate.`,
          cause,
        },
      );
    }
    if (!opens?.entry || !target) return;
    if (current && !opens.entry.phases.includes(current) && current !== handoff.choice("target_phase")) {
      report(
        handoff.placeOf("current_phase"),
        `A handoff into ${opens.id} comes from ${quote(current)}; expected ${listOf(opens.entry.phases, "or")}.`,
        {
          help: "Finish the phases between the two first, or correct `current_phase`.",
          cause,
        },
      );
    }
    if (handoff.isWaiting && !handoff.isActedOn) return;
    for (const { id, definition } of run.unmetPrerequisitesOf(run.protocol.type(opens.output))) {
      if (opens.documents.includes(id) || run.rankOf(run.reached) >= run.rankOf(opens)) continue;
      report(
        handoff.placeOf("target_phase"),
        `A handoff into ${opens.id} needs ${quote(definition.match)}, which this task does not have.`,
        {
          help: `Write it in ${run.folder}/, or set \`readiness_status: not-ready\`.`,
          cause: `missing document ${id}`,
        },
      );
    }
    if (!readiness || wasReady(handoff, opens) || isExcused(handoff, opens)) return;
    const started = handoff.isActedOn ? `, and ${opens.id} has started all the same` : "";
    report(
      handoff.placeOf("readiness_status"),
      `This handoff is ${quote(readiness)}${started}; expected ${listOf(opens.entry.readiness, "or")}.`,
      {
        help: "Set that once the receiver's challenge is settled and nothing blocks the work.",
      },
    );
  },
});
