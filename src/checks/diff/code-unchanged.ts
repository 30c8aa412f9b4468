import { driftedFiles } from "../../model/recursive/code-drift";
import { RecursiveRun } from "../../model/recursive/run";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "diff/code-unchanged",
  summary: "The code does not change between its review and the close of the run.",
  severity: "error",
  appliesTo: [RecursiveRun],
  needs: "audit",
  check(run, report) {
    const pin = run.pinningPhase;
    if (!pin?.lock) return;
    const later = run.phases.filter(({ number, pinningReceipt }) => number > pin.number && pinningReceipt);
    const moved = driftedFiles(run, pin, [...later.map(({ anchor }) => anchor), run.closingAnchor]);
    if (moved.length === 0) return;
    report(
      pin.statusAt,
      `${listOf(moved, "and", 40)} changed after this phase was locked, so it no longer speaks for the code.`,
      {
        help: `Undo the change; or run \`recursive reopen ${pin.number} --reason <why>\` and check the code again; or name each path in an addendum and lock that (\`recursive next --addendum\`).`,
        cause: `moved ${moved.join()}`,
      },
    );
  },
});
