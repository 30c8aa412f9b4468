import { BLANK } from "../../model/documents/run-document";
import { WorkDocument } from "../../model/orchestration/documents";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/no-blanks",
  summary: "Nothing is left to fill in from a scaffold.",
  severity: "error",
  appliesTo: [WorkDocument],
  check({ doc, hasBlanks }, report) {
    if (!hasBlanks) return;
    for (const [index, text] of doc.proseLines.entries()) {
      const blank = new RegExp(`(?<!\`)${BLANK}[^>]*>`).exec(text);
      if (!blank) continue;
      const at = { file: doc.path, line: index + 1, column: blank.index + 1 };
      report(at, `The blank ${quote(blank[0])} is not filled in.`, {
        help: "Replace it with what is true.",
        cause: `unfilled ${at.file}:${at.line}`,
      });
    }
  },
});
