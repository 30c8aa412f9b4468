import { recordedCommits } from "../../model/journal/commits";
import { JournaledRun } from "../../model/journal/run";
import { defineRule } from "../rule";

export default defineRule({
  id: "flow/commits",
  summary: "A recorded commit holds the files that the journal says it does.",
  severity: "error",
  appliesTo: [JournaledRun],
  check({ journal, notes, protocol }, report) {
    for (const { event, commit, recorded, actual } of recordedCommits(journal)) {
      if (actual === undefined) {
        notes.add(
          `Some commits that ${protocol.id} journals name are not in this history (a squash, a rebase or a shallow clone). They were judged by the digests taken when they were recorded.`,
        );
      } else if (actual !== recorded) {
        report(
          journal.placeOf(event),
          `Commit ${commit.slice(0, 10)} does not hold the files whose digest this event gives.`,
          {
            help: "Only `recursive record` writes a journal; restore it from git. If the protocol's `outsideTree` changed, change it back.",
          },
        );
      }
    }
  },
});
