import type { Handoff } from "../../model/handoff/handoff";
import { fixOf, mayShareBug, openReturnsOf } from "../../model/handoff/returns";
import { HandoffRun } from "../../model/handoff/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const shareReceiver = (first: Handoff, second: Handoff): boolean =>
  first.receivers.some((role) => second.receivers.includes(role));

export default defineRule({
  id: "handoff/returns",
  summary: "A returned bug comes back to QA, and its third return goes to the tech lead.",
  severity: "error",
  appliesTo: [HandoffRun],
  evenInDrafts: true,
  check(run, report) {
    const { arbiter, returnsBeforeEscalation: limit } = run.data;
    for (const returned of openReturnsOf(run)) {
      const rank = run.rankOf(
        run.data.stages.find(({ leads }) => leads.some((role) => returned.senders.includes(role))),
      );
      const movedOn =
        run.rankOf(run.reached) > rank || returned.later.some(({ opens }) => run.rankOf(opens) > rank);
      const [from, to] = [returned.receivers[0], returned.senders[0]];
      report(
        returned.at,
        `No later handoff brings the fix of this bug back to ${to}${movedOn ? ", and the task has moved on" : ""}.`,
        {
          help: `After the fix, write \`handoffs/<NNN>-${from}-to-${to}.md\`.`,
          severity: movedOn ? "error" : "todo",
        },
      );
    }

    const byBug = new Map<string | undefined, Handoff[]>();
    for (const returned of run.handoffs.filter(({ isReturn }) => isReturn)) {
      const bug = returned.given("bug_id")?.toLowerCase();
      const returns = byBug.get(bug) ?? [];
      // Returns to two engineers before any fix are one round.
      const previous = returns.at(-1);
      const fix = previous && fixOf(previous);
      if (!previous || shareReceiver(previous, returned) || fix?.later.includes(returned))
        returns.push(returned);
      byBug.set(bug, returns);
    }
    for (const [bug, returns] of byBug) {
      const [last, excess] = returns.slice(limit - 1);
      if (!last || !excess) continue;
      const fix = fixOf(excess);
      const between = last.later.filter((other) => !fix || other.later.includes(fix));
      if (between.some((other) => other.isEscalation && mayShareBug(other, excess))) continue;
      const what = bug ? `of the bug ${quote(excess.given("bug_id") ?? "")}` : "in this task";
      report(
        excess.placeOf("bug_id"),
        `This is return number ${limit + 1} ${what}, and it was not escalated to ${arbiter}.`,
        {
          help: `Write \`handoffs/<NNN>-${excess.senders[0]}-to-${arbiter}.md\` with the \`bug_id\`.${bug ? "" : " If these are different bugs, give each return its own `bug_id`."}`,
          severity: bug ? "error" : "warning",
        },
      );
    }
  },
});
