import { BLANK, RunDocument } from "../../model/documents/run-document";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "structure/no-blanks",
  summary: "No blank is left from the scaffold.",
  severity: "error",
  appliesTo: [RunDocument],
  check({ doc, path }, report) {
    if (!doc.text.includes(BLANK)) return;
    for (const [index, text] of doc.proseLines.entries()) {
      const start = text.indexOf(BLANK);
      if (start < 0 || text[start - 1] === "`") continue;
      const blank = text.slice(start, text.indexOf(">", start) + 1 || undefined);
      report(
        { file: path, line: index + 1, column: start + 1 },
        `The blank ${quote(blank)} is not filled in.`,
        {
          help: "Replace it with what is true.",
          cause: `unfilled ${path}:${index + 1}`,
        },
      );
    }
  },
});
