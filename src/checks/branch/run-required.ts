import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "branch/run-required",
  summary: "A branch changes the paths in `requireRunFor` only under a run.",
  severity: "error",
  appliesTo: [MergeRequest],
  check({ runs, productChanges, project }, report) {
    const paths =
      runs.length > 0
        ? []
        : productChanges
            .map(({ path }) => path)
            .filter(project.config.requiresRunFor)
            .sort();
    if (!paths[0]) return;
    report(
      startOf(paths[0]),
      `The configuration requires a run for ${listOf(paths)}, and this branch touches none.`,
      {
        help: "Start one with `recursive new <run-id> --baseline <the commit that the branch started from>`, and carry it to its close.",
      },
    );
  },
});
