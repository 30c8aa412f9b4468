import { formatTime } from "../../model/recursive/lock";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "order/lock-times",
  summary: "`LockedAt` never goes backwards along the phases.",
  severity: "error",
  appliesTo: [RecursiveRun],
  check(run, report) {
    const timed = run.phases.flatMap((phase) => {
      const { time, timeField } = phase.lock ?? {};
      return time !== undefined && timeField ? [{ phase, time, timeField }] : [];
    });
    for (const earlier of timed) {
      const later = timed.find(({ phase }) => phase.number > earlier.phase.number);
      if (!later || later.time >= earlier.time) continue;
      const message = `Phase ${earlier.phase.number} was locked at ${formatTime(earlier.time)}, after ${quote(later.phase.name)} (${formatTime(later.time)}), which relies on it.`;
      report(earlier.timeField.valueAt, message, {
        help: `Run \`recursive reopen ${later.phase.number} --reason <why>\`, check the later phases against this one, and lock them again.`,
      });
    }
  },
});
