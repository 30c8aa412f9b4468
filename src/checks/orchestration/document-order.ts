import { dataOf } from "../../model/orchestration/data";
import { OrchestrationRun } from "../../model/orchestration/run";
import { committedEarly } from "../../model/relations/commit-order";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/document-order",
  summary: "Documents that git holds were first committed in the order of their stages.",
  severity: "warning",
  appliesTo: [OrchestrationRun],
  check(run, report) {
    const stages = dataOf(run.protocol).stages.map((stage) =>
      run.documents.filter(({ kind }) => kind === stage),
    );
    if (stages.filter((documents) => documents.length > 0).length < 2) return;
    for (const { file, before } of committedEarly(run.project.repository, stages, run.paths)) {
      report(
        file.at,
        `This ${file.type.title} was committed before ${quote(before.path)}, which it rests on.`,
        {
          help: `Check it against the ${before.type.title} as approved.`,
          cause: `late ${before.path}`,
        },
      );
    }
  },
});
