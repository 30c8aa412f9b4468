import { callObjection, landingObjection, landingOf } from "../../model/handoff/landing";
import { HandoffRun } from "../../model/handoff/run";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/landed",
  summary: "Each specialist's conclusion stands where the journal says that it landed.",
  severity: "error",
  appliesTo: [HandoffRun],
  check(run, report) {
    const { journal } = run;
    const seen = new Set<string>();
    for (const event of journal.events) {
      if (event.type !== "specialist" || event.outOfOrder || callObjection(run, event)) continue;
      const { path, heading } = landingOf(run, event);
      const key = `${path} ${heading} ${event.specialist}`;
      // A file that tasks share moves on, so it is judged only when the event is recorded.
      if (seen.has(key) || !isWithin(path, run.folder)) continue;
      seen.add(key);
      const objection = landingObjection(run, event);
      if (objection) report(journal.placeOf(event), objection.message, { help: objection.help });
    }
  },
});
