import { Artifact } from "../../model/artifact";
import { defineRule } from "../rule";

export default defineRule({
  id: "file/closed-blocks",
  summary: "Every code fence and HTML comment is closed.",
  severity: "error",
  appliesTo: [Artifact],
  check({ doc }, report) {
    for (const { at, kind } of doc.unclosed) {
      const [name, closer] =
        kind === "comment" ? ["comment", "`-->`"] : ["code block", "a fence like its opening one"];
      report(at, `This ${name} is never closed, so what follows it is not read.`, {
        help: `End it with ${closer}.`,
      });
    }
  },
});
