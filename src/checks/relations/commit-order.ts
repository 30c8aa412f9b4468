import { committedEarly } from "../../model/relations/commit-order";
import { declared } from "../../model/relations/declared";
import { Run } from "../../model/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "relations/commit-order",
  summary: "No document was committed before one that it has to follow.",
  severity: "error",
  appliesTo: [Run],
  check(run, report) {
    for (const relation of declared(run, "commit-order")) {
      const stages = (relation.definition.documents ?? []).map((id) => relation.documents(id));
      if (stages.filter((files) => files.length > 0).length < 2) continue;
      for (const { file, before } of committedEarly(run.project.repository, stages, run.paths)) {
        report(
          file.at,
          `This file was committed before ${quote(before.path)}; expected it in the same commit or a later one.`,
          relation.details("If the commits are not pushed yet, reorder or squash them."),
        );
      }
    }
  },
});
