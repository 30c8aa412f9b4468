import { embeddedHandoffBefore } from "../../model/handoff/embedded";
import { Handoff } from "../../model/handoff/handoff";
import { RECORD, TaskDocument } from "../../model/handoff/task-document";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

const ENTRY =
  "`Question:`, `Target:`, `Conclusion:` and `Handling:` (`质疑内容`, `质疑目标`, `结论`, `处理说明`)";

function checkHandoff(handoff: Handoff, report: Report): void {
  const { record, run, opens } = handoff;
  const found = record ? `${quote(record.title)} holds no challenge` : "This handoff has no challenge record";
  const why = handoff.isActedOn
    ? "the work went ahead"
    : handoff.claimsChallenge
      ? `the handoff is marked ${quote(handoff.readiness ?? "")}`
      : undefined;
  const [stray] = run.filesOf(opens?.documents ?? []).flatMap(({ challenges }) => challenges);
  const elsewhere = stray
    ? ` The one at ${nameOf(stray.at.file)}:${stray.at.line} does not count there.`
    : "";
  const meanwhile = why ? "" : " Until then, keep `status: draft`.";
  report(
    record?.at ?? handoff.at,
    `${found}${why ? `, though ${why}` : ""}; the receiver must raise at least one.${elsewhere}`,
    {
      help: `${handoff.receivers[0] ?? "The receiver"} adds, under \`${RECORD}\` or \`下游质疑记录\`, the lines ${ENTRY}.${meanwhile}`,
    },
  );
}

/** A stage with no handoff file keeps the challenge of its input in its own output. */
function checkOutput(document: TaskDocument, report: Report): void {
  const { run, stage, record } = document;
  if (!stage?.challenges || stage.output !== document.type.id || run.handoffsInto(stage).length > 0) return;
  const rank = run.rankOf(stage);
  const embedded = embeddedHandoffBefore(run, rank);
  // With no handoff of any kind, that is what is reported.
  if (stage.entry && !embedded) return;
  const others = stage.entry
    ? run.documents.filter((other) => other.path === embedded?.at.file || other.stage === stage)
    : [...run.filesOf(["requirement-challenge"]), ...run.handoffs.filter(({ origin }) => origin === stage)];
  if (others.some(({ challenges }) => challenges.length > 0)) return;
  report(
    record?.at ?? document.at,
    `The ${stage.id} stage records no challenge of its input; expected at least one.`,
    {
      help: `Add, under \`Upstream Challenge Log\` or \`上游质疑记录\`, the lines ${ENTRY}.`,
    },
  );
}

export default defineRule({
  id: "handoff/challenged",
  summary: "The receiver of every handoff records a challenge in it, and so does intake of its input.",
  severity: "error",
  appliesTo: [TaskDocument],
  check(document, report) {
    if (document.challenges.length > 0) return;
    if (document instanceof Handoff) checkHandoff(document, report);
    else checkOutput(document, report);
  },
});
