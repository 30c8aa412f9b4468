import { nameKey } from "../../markdown/names";
import { ActionRecord, RECORD_TITLE } from "../../model/recursive/action-record";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "record/metadata",
  summary: "A record has its title, a real time, and the phase that it belongs to.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    if (!record.doc.headings.some(({ title }) => nameKey(title).startsWith(nameKey(RECORD_TITLE)))) {
      report(record.at, "This record lacks its title.", { help: `Start it with \`# ${RECORD_TITLE}\`.` });
    }
    const time = record.field("Timestamp");
    if (time && !time.isEmpty && record.time === undefined) {
      report(
        time.valueAt,
        `\`Timestamp\` is ${quote(time.value)}; expected a time such as \`2026-05-04T09:30:00Z\`.`,
        {
          severity: /^\d{4}-\d\d-\d\d/.test(time.value) ? "warning" : undefined,
        },
      );
    }
    const phase = record.field("Phase");
    if (phase && !phase.isEmpty && !record.phaseType) {
      report(phase.valueAt, `${quote(phase.value)} is not a phase of the protocol.`, {
        help: "Start the value with the phase's number, as in `03.5 Code Review`.",
        severity: record.phase ? undefined : "warning",
      });
    }
    const own = record.field("Action Record Path");
    if (own && !own.isEmpty && !record.run.filesCitedIn(own).includes(record.path)) {
      report(own.valueAt, `\`Action Record Path\` is ${quote(own.value)}, which is not this file.`, {
        help: `Write ${quote(`/${record.path}`)}.`,
        severity: "warning",
      });
    }
  },
});
