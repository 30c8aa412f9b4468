import { blanksIn, RunDocument } from "../../model/documents/run-document";
import { WorkDocument } from "../../model/orchestration/documents";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "structure/no-blanks",
  summary: "No blank is left from the scaffold.",
  severity: "error",
  appliesTo: [RunDocument, WorkDocument],
  check({ doc }, report) {
    for (const { at, text } of blanksIn(doc)) {
      report(at, `The blank ${quote(text)} is not filled in.`, {
        help: "Replace it with what is true.",
        cause: `unfilled ${at.file}:${at.line}`,
      });
    }
  },
});
