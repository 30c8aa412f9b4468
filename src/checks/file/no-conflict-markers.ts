import { Artifact } from "../../model/artifact";
import { defineRule } from "../rule";

export default defineRule({
  id: "file/no-conflict-markers",
  summary: "No merge conflict is left unresolved.",
  severity: "error",
  appliesTo: [Artifact],
  evenInDrafts: true,
  check({ doc, at }, report) {
    if (!doc.text.includes("<<<<<<<") && !doc.text.includes(">>>>>>>")) return;
    // To Markdown the closing marker is a block quote, so only code blocks are passed over.
    const code = doc.codeBlocks.map(
      ({ at, source }) => [at.line, at.line + source.split("\n").length] as const,
    );
    const index = doc.shownLines.findIndex(
      (line, at) =>
        /^(?:<{7}|>{7})(?: |$)/.test(line) && !code.some(([from, to]) => from <= at + 1 && at + 1 < to),
    );
    if (index < 0) return;
    report({ ...at, line: index + 1 }, "A merge conflict was left unresolved.", {
      help: "Keep one side, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines.",
    });
  },
});
