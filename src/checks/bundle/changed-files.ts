import { Bundle, CHANGED_FILES } from "../../model/recursive/bundle";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/changed-files",
  summary: "From phase 3 on, a bundle lists every product file that the run changed.",
  severity: "error",
  appliesTo: [Bundle],
  check(bundle, report) {
    const section = bundle.doc.section(CHANGED_FILES);
    const isOfBuiltWork =
      (bundle.phaseType ?? bundle.phase?.type)?.has("built") && bundle.role !== "implementer";
    const diff = section && isOfBuiltWork && bundle.isCurrent ? bundle.anchor.diff : undefined;
    if (!section || !diff) return;
    const { pinnedFiles } = bundle;
    // Where all was committed at once, only an addendum shows that a file came after the review.
    const reviewedAt = bundle.phase?.lock?.time ?? Infinity;
    const laterAddenda = bundle.run.addenda.filter(
      ({ lock }) => lock?.intact && (lock.time ?? 0) >= reviewedAt,
    );
    const hidden = diff.productChanges
      // A file that is new since one of our bundles makes it stale, which is reported on its own.
      .filter((change) => !pinnedFiles || pinnedFiles.has(change.path))
      .filter(
        (change) => !section.names(change.path) && diff.originOf(change) === "run" && !diff.renamedTo(change),
      )
      .map(({ path }) => path)
      .filter((path) => !laterAddenda.some(({ doc }) => doc.body.names(path)))
      .sort();
    if (hidden.length === 0) return;
    report(
      section.at,
      `The run changed ${listOf(hidden, "and", 40)}, which this bundle does not show the reviewer.`,
      {
        help: "Run `recursive bundle` again, and have the new bundle reviewed.",
        cause: `hidden ${bundle.path} ${hidden.join()}`,
      },
    );
  },
});
