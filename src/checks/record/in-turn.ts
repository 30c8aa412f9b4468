import { ActionRecord } from "../../model/recursive/action-record";
import { dataOf, rolesFor } from "../../model/recursive/data";
import { formatTime } from "../../model/recursive/lock";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "record/in-turn",
  summary: "An accepted record is dated within its phase, and its role suits that phase.",
  severity: "warning",
  appliesTo: [ActionRecord],
  check(record, report) {
    const { phase, run, role, time } = record;
    if (!record.isAccepted || !phase) return;
    const previous = run.phases.findLast(({ number }) => number < phase.number);
    // After a reopening, the earlier phase's lock is later than work that did wait for it.
    const lockedAt = previous?.reopenings.length ? undefined : previous?.lock?.time;
    if (previous && time !== undefined && lockedAt !== undefined && time < lockedAt) {
      report(
        record.field("Timestamp")?.valueAt ?? record.at,
        `This work is dated ${formatTime(time)}, before ${quote(previous.name)} was locked (${formatTime(lockedAt)}).`,
        {
          help: "Only one phase is active at a time. Delegate again now that the earlier phase is locked.",
        },
      );
    }
    if (role && !dataOf(run.protocol).roles[role]?.phases.includes(phase.number)) {
      const suited = rolesFor(run.protocol, phase.number);
      if (suited.length === 0) return;
      const at = record.routing("Routed Role")?.valueAt ?? record.bundle?.field("Role")?.valueAt ?? record.at;
      report(
        at,
        `The role ${quote(role)} does not suit phase ${phase.number}; expected ${listOf(suited, "or")}.`,
      );
    }
  },
});
