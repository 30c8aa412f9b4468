import { JournaledRun } from "../../model/journal/run";
import { lossesOf } from "../../model/journal/witnesses";
import { defineRule } from "../rule";

export default defineRule({
  id: "journal/history",
  summary: "Every event that was committed is still in the journal.",
  severity: "error",
  appliesTo: [JournaledRun],
  check({ journal, notes, project }, report) {
    if (!journal.definition || journal.foreignProtocol || (journal.exists && !journal.isSound)) return;
    for (const { at, message, help } of lossesOf(journal)) report(at, message, { help });
    if (journal.exists && project.repository.isShallow)
      notes.add("This is a shallow clone: journals were compared only with the history that it holds.");
  },
});
