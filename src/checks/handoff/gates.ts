import { hasPassed, isPass, sittingsOf } from "../../model/handoff/journal";
import { HandoffRun } from "../../model/handoff/run";
import { APPROVED } from "../../model/journal/guards";
import { quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

const RELEASE_GATE = "release";
const HOLD_A_RELEASE = ["security", "critical-findings"];

function checkDesignSpec(run: HandoffRun, report: Report): void {
  const spec = run.document("design-spec");
  const handoff = run.handoffs.find(
    ({ opens, receivers, claimsChallenge }) =>
      opens?.entry && claimsChallenge && receivers.includes(run.data.frontend),
  );
  if (!spec || !handoff || run.journal.replay.past.sealed(APPROVED).has(spec.path)) return;
  report(
    handoff.placeOf("readiness_status"),
    `Frontend work may start, and the design review board has not passed ${quote(spec.name)}.`,
    {
      help: "Have the board review it, and record a `design-review` gate.",
      cause: `gate ${handoff.opens?.entry?.gate}`,
    },
  );
}

function checkSecurity(run: HandoffRun, report: Report): void {
  const stage = run.data.stages[run.data.stages.findIndex(({ entry }) => entry?.gate === RELEASE_GATE) - 1];
  const verdict = stage && run.output(stage)?.verdict;
  const [open] = HOLD_A_RELEASE.flatMap((name) => [...(run.journal.replay.flow(name)?.unsettled ?? [])]);
  if (!verdict || verdict.is === "refused" || !open) return;
  const what =
    open.key === undefined
      ? "the security gate has failed"
      : `the critical security finding ${quote(open.key)} is open`;
  report(verdict.at, `The verdict is ${quote(verdict.text)}, and ${what}.`, {
    help: run.journal.legalAt(open),
  });
}

export default defineRule({
  id: "handoff/gates",
  summary: "In a task with a journal, a stage starts only after the gate before it has passed.",
  severity: "error",
  appliesTo: [HandoffRun],
  evenInDrafts: true,
  check(run, report) {
    const { journal } = run;
    // `flow/finished` speaks for a task that is closed before its flows are.
    if (!journal.isSound || journal.invalidEvents.length > 0 || (run.claimsToBeOver && !journal.isFinished))
      return;
    for (const stage of run.data.stages) {
      const gate = stage.entry?.gate;
      const output = run.output(stage);
      const ready = run.handoffsInto(stage).find(({ claimsChallenge }) => claimsChallenge);
      const at = output?.at ?? ready?.placeOf("readiness_status");
      if (!gate || !at) continue;
      // After a return, a gate sits again while the output of the next stage already exists.
      const isOpen =
        output && output.verdict?.is !== "approved"
          ? sittingsOf(run, gate).some(isPass)
          : hasPassed(run, gate);
      if (isOpen) continue;
      const found = sittingsOf(run, gate).length > 0 ? "has failed" : "has not been recorded";
      report(
        at,
        `The ${stage.id} stage ${output ? "has started" : "is cleared to start"}, and the ${quote(gate)} gate before it ${found}.`,
        {
          help: journal.nextStep()?.description,
          cause: `gate ${gate}`,
        },
      );
      return;
    }
    checkDesignSpec(run, report);
    checkSecurity(run, report);
  },
});
