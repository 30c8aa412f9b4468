import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "branch/runs-closed",
  summary: "Each run that a branch touches is closed, unless it is still in phase 0.",
  severity: "error",
  appliesTo: [MergeRequest],
  check({ runs }, report) {
    for (const run of runs) {
      if (!(run instanceof RecursiveRun) || !run.isUnderWay) continue;
      const next = run.nextStep();
      report(
        (run.activePhase ?? run.phases.at(-1))?.statusAt ?? startOf(run.folder),
        `The run ${quote(run.id)} is not closed, so this branch cannot be merged yet.`,
        {
          help: next && `${next.description} (\`${next.command}\`)`,
        },
      );
    }
  },
});
