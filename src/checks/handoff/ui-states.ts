import { phrasesOf } from "../../model/handoff/data";
import { Handoff } from "../../model/handoff/handoff";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/ui-states",
  summary: "Frontend work reaches QA with its loading, empty, error and success states ticked off.",
  severity: "error",
  appliesTo: [Handoff],
  check(handoff, report) {
    const { run, opens, senders } = handoff;
    const { uiStates, frontend } = run.data;
    if (!senders.includes(frontend) || !opens?.entry || opens.leads.includes(frontend) || handoff.isWaiting)
      return;
    const states = Object.keys(uiStates);
    const statesIn = (text: string): string[] =>
      run.protocol.phrases("all-ui-states").occurIn(text)
        ? states
        : states.filter((state) => phrasesOf(uiStates[state]).occurIn(text));
    const checklists = run.filesOf(["ui-checklist"]);
    const tasks = [...checklists, handoff, ...run.filesOf(["execute-log"])].flatMap(
      ({ doc }) => doc.body.tasks,
    );
    // An open item about all four states outweighs the words of other items.
    const open = tasks.find(({ done, text }) => !done && statesIn(text).length === states.length);
    const ticked = tasks.filter(({ done }) => done).flatMap(({ text }) => statesIn(text));
    const lacking = open ? states : states.filter((state) => !ticked.includes(state));
    if (lacking.length === 0) return;
    report(
      open?.at ?? checklists[0]?.at ?? handoff.at,
      `Frontend work was handed over, and no ticked item covers the ${listOf(lacking)} state${lacking.length > 1 ? "s" : ""}.`,
      {
        help: "Check them, then tick `- [x] The loading, empty, error and success states are complete` in `ui-review-checklist.md`.",
      },
    );
  },
});
