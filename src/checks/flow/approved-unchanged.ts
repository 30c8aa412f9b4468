import { APPROVED } from "../../model/journal/guards";
import { JournaledRun } from "../../model/journal/run";
import { defineRule } from "../rule";

export default defineRule({
  id: "flow/approved-unchanged",
  summary: "While a run is under way, an approved document keeps the text that was approved.",
  severity: "error",
  appliesTo: [JournaledRun],
  evenInDrafts: true,
  check({ journal }, report) {
    if (!journal.isSound || journal.hasEnded) return;
    for (const { at, message, help } of journal.changedSince(APPROVED)) report(at, message, { help });
  },
});
