import { Handoff } from "../../model/handoff/handoff";
import { escalationOf } from "../../model/handoff/returns";
import type { HandoffRun } from "../../model/handoff/run";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

const KEYS = ["escalation_due", "escalation_fallback"];

/** A bare date lasts to the end of that day. With no zone, a time is UTC, so that every machine agrees. */
function endOf(due: string): number | undefined {
  const [, day, time = "23:59:59", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?) ?(Z|[+-]\d\d:\d\d)?)?$/.exec(due) ?? [];
  return (day && Date.parse(`${day}T${time}${zone}`)) || undefined;
}

/** The start of the latest day on which the task shows any work. */
function lastDateOf({ documents, journal }: HandoffRun): number {
  const dates = documents.map(({ doc }) => /^\d{4}-\d\d-\d\d/.exec(doc.field("date")?.value ?? "")?.[0]);
  return Math.max(...[...dates, journal.events.at(-1)?.at].map((date) => Date.parse(date ?? "") || 0));
}

export default defineRule({
  id: "handoff/escalation",
  summary: "An escalation has a deadline and a fallback, and gets its ruling in time.",
  severity: "error",
  appliesTo: [Handoff],
  check(handoff, report) {
    const escalation = escalationOf(handoff);
    if (!escalation) return;
    const { run } = handoff;
    const at = escalation.challenge?.conclusion?.at ?? handoff.at;
    const due = handoff.given("escalation_due");
    const deadline = due === undefined ? undefined : endOf(due);
    const lacking = KEYS.filter((key) => !handoff.given(key));
    // A task that has never used these keys is judged on what it does record.
    const usesKeys = lacking.length < KEYS.length;
    const rule = `${run.data.arbiter} records the decision as \`escalation_ruling\`, or in a handoff of its own.`;
    if (due !== undefined && deadline === undefined) {
      report(handoff.placeOf("escalation_due"), `\`escalation_due\` is ${quote(due)}; expected a date.`, {
        help: "Write it as `2026-04-08`, or as `2026-04-08T17:00:00Z`.",
      });
    } else if (escalation.isRuled) return;
    else if (deadline !== undefined && deadline < Math.max(Date.now(), lastDateOf(run))) {
      report(handoff.placeOf("escalation_due"), `This escalation was due on ${due}, and has no ruling.`, {
        help: `${rule} If the fallback was taken, record that as the ruling.`,
        // Only the task's own dates give the same answer on every day.
        severity: lastDateOf(run) > deadline ? "error" : "warning",
      });
    } else if (handoff.isActedOn && (!usesKeys || run.state === "closed")) {
      report(at, `The work went ahead, and no ruling on this escalation was found.`, {
        help: rule,
        severity: usesKeys ? "error" : "warning",
      });
    } else if (lacking.length > 0) {
      report(at, `This escalation lacks ${listOf(lacking)}, so nothing happens if nobody answers.`, {
        help: "Add `escalation_due: <date>` and `escalation_fallback: <what is done after that date>` to the frontmatter.",
        severity: usesKeys ? "error" : "warning",
      });
    } else
      report(at, `This escalation waits for its ruling, which is due on ${due}.`, {
        help: rule,
        severity: "todo",
      });
  },
});
