import { JournaledRun } from "../../model/journal/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

function isSaidToBeOver({ claimsToBeOver, artifacts, journal }: JournaledRun): boolean {
  const last = journal.definition?.endsWith;
  return claimsToBeOver || artifacts.some(({ type, isDraft }) => type.id === last && !isDraft);
}

export default defineRule({
  id: "flow/finished",
  summary: "A run whose documents say that it is over has finished its flows.",
  severity: "error",
  appliesTo: [JournaledRun],
  check(run, report) {
    const { journal } = run;
    if (!journal.isSound || journal.invalidEvents.length > 0 || !isSaidToBeOver(run)) return;
    for (const position of journal.replay.flows.flatMap(({ unsettled }) => [...unsettled])) {
      const { flow, key, state, since = journal.events.at(-1) } = position;
      if (!since) continue;
      const subject = `its ${flow.name} flow${key === undefined ? "" : ` of ${quote(key)}`}`;
      report(
        journal.placeOf(since),
        `The run's documents say that it is over, and ${subject} is still at \`${state}\`.`,
        {
          help: `Take and record the steps that remain. ${journal.legalAt(position)}`,
        },
      );
    }
  },
});
