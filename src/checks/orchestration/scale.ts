import { OrchestrationRun } from "../../model/orchestration/run";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/scale",
  summary: "Small work has no design, plan or task file.",
  severity: "error",
  appliesTo: [OrchestrationRun],
  check(run, report) {
    const document = run.scale === "small" ? (run.designs[0] ?? run.plan) : undefined;
    if (!document) return;
    report(
      document.at,
      `The journal gives the scale as \`small\`, and the run has this ${document.type.title}.`,
      {
        help: "Remove it, or record a `scale` of medium or large.",
      },
    );
  },
});
