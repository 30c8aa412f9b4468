import { startOf } from "../../markdown/place";
import { Scope } from "../../model/scope";
import { defineRule } from "../rule";

export default defineRule({
  id: "file/readable",
  summary: "Each artifact is a UTF-8 text file within the limits.",
  severity: "error",
  appliesTo: [Scope],
  check(scope, report) {
    for (const { path, problem } of scope.unreadable) {
      const help = problem.includes("UTF-8")
        ? "Save it as UTF-8. Windows PowerShell's `>` writes UTF-16; use `Set-Content -Encoding utf8`."
        : "Put the document here as an ordinary text file, or remove this entry.";
      report(startOf(path), `This ${problem}, so it was not checked.`, { help, cause: `unreadable ${path}` });
    }
  },
});
