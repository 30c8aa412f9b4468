import { Bundle, CODE_REFERENCES } from "../../model/recursive/bundle";
import { isProductFile } from "../../model/recursive/run-diff";
import { listOf } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/code-references",
  summary: "A bundle's code references exist and, from phase 3 on, include changed code.",
  severity: "error",
  appliesTo: [Bundle],
  check(bundle, report) {
    const { anchor } = bundle;
    const section = bundle.doc.section(CODE_REFERENCES);
    if (!section || section.isEmpty || !bundle.isCurrent) return;
    const located = anchor.paths.in(section);
    if (located.length === 0) {
      report(section.at, "No code is named by its path.", {
        help: "List the files or folders that the subagent has to inspect.",
      });
      return;
    }
    // An implementer is pointed at files that it is about to write.
    if (bundle.role === "implementer") return;
    checkCitedPaths(anchor, located, report);
    const changes = bundle.phaseType?.has("built") ? anchor.diff?.changes : undefined;
    if (!changes?.some(({ path }) => isProductFile(path)) || located.some(({ state }) => state === "absent"))
      return;
    if (changes.map(({ path }) => path).some(coverageOf(located.map(({ path }) => path)))) return;
    report(section.at, "None of these references is a file that the run changed.", {
      help: `Point the reviewer at the changes, such as ${listOf(changes.map(({ path }) => path).filter(isProductFile), "or", 3)}.`,
    });
  },
});
