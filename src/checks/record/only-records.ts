import { startOf } from "../../markdown/place";
import { RECORD_TITLE } from "../../model/recursive/action-record";
import { RecursiveRun } from "../../model/recursive/run";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "record/only-records",
  summary: "`subagents/` holds action records and nothing else.",
  severity: "error",
  appliesTo: [RecursiveRun],
  needs: "audit",
  check(run, report) {
    const read = new Set([...run.records, ...run.unreadable].map(({ path }) => path));
    for (const path of run.files) {
      if (!isWithin(path, `${run.folder}/subagents`) || read.has(path) || nameOf(path) === ".gitkeep")
        continue;
      report(startOf(path), `This is not a \`${RECORD_TITLE}\`, and \`subagents/\` holds nothing else.`, {
        help: "Move transcripts and router output to `evidence/router/`, and write the record with `recursive action`.",
      });
    }
  },
});
