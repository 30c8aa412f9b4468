import { DocumentsRun } from "../../model/documents/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "structure/order",
  summary: "A document is written only after those that it rests on.",
  severity: "error",
  appliesTo: [DocumentsRun],
  evenInDrafts: true,
  check(run, report) {
    for (const type of run.protocol.types) {
      const document = run.document(type.id);
      if (!document) continue;
      for (const { id, definition } of run.unmetPrerequisitesOf(type)) {
        report(
          document.at,
          `${type.title} rests on ${quote(definition.match)}, which this run does not have.`,
          {
            help: `Write it in ${run.folder}/. \`recursive next --run-id ${run.id} --phase ${id}\` scaffolds it.`,
            cause: `missing document ${id}`,
          },
        );
      }
    }
  },
});
