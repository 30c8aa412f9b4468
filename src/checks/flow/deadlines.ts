import { JournaledRun } from "../../model/journal/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "flow/deadlines",
  summary: "What has a deadline is settled before the run goes past it.",
  severity: "error",
  appliesTo: [JournaledRun],
  check({ journal }, report) {
    for (const { deadline, event } of journal.replay.deadlines.missed) {
      const { position, due, since, isOpen } = deadline;
      const subject = `This \`${since.type}\` was due by ${quote(due)}`;
      report(
        journal.placeOf(since),
        `${subject}, and was still open at ${event.at} (event ${event.seq}).`,
        isOpen
          ? { help: journal.legalAt(position) }
          : { severity: "warning", help: "It has been settled since." },
      );
    }
  },
});
