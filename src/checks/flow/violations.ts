import type { Journal } from "../../model/journal/journal";
import type { Violation } from "../../model/journal/replay";
import type { Report } from "../rule";

export function reportViolations(journal: Journal, kind: Violation["kind"], report: Report): void {
  for (const violation of journal.replay.violations.filter((one) => one.kind === kind)) {
    const { event, message, help, severity, redeemedBy } = violation;
    const details = redeemedBy
      ? {
          severity: "warning" as const,
          help: `Event ${redeemedBy.seq} started this over; nothing is left to do.`,
        }
      : { severity, help };
    report(journal.placeOf(event), message, details);
  }
}
