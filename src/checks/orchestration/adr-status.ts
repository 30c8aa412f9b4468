import { dataOf } from "../../model/orchestration/data";
import { Adr } from "../../model/orchestration/documents";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/adr-status",
  summary: "An ADR has one of the five statuses.",
  severity: "error",
  appliesTo: [Adr],
  check({ status, run, doc, at }, report) {
    if (status?.value) return;
    const allowed = listOf(Object.keys(dataOf(run.protocol).adrStatuses), "or");
    const help = "It is `Proposed` until the user decides, and then `Accepted` or `Rejected`.";
    if (status) {
      const cause = `unfilled ${at.file}:${status.at.line}`;
      report(status.at, `The status is ${quote(status.text)}; expected ${allowed}.`, { help, cause });
    } else if (doc.unclosed.length === 0) {
      report(
        doc.section("Status")?.at ?? at,
        `The ADR has no status; expected ${allowed} under \`## Status\`.`,
        { help },
      );
    }
  },
});
