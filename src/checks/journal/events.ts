import { JournaledRun } from "../../model/journal/run";
import { defineRule } from "../rule";

export default defineRule({
  id: "journal/events",
  summary: "Every event is of a type that the protocol defines, and fits its schema.",
  severity: "error",
  appliesTo: [JournaledRun],
  check({ journal, notes }, report) {
    const [first] = journal.invalidEvents;
    if (first) notes.add(`${journal.path} was replayed only up to line ${first.at.line}.`);
    for (const { at, message } of journal.invalidEvents) {
      report(at, message, {
        help: "If the protocol changed after this was recorded, keep the old form legal there. Otherwise restore the journal from git.",
      });
    }
  },
});
