import type { Section } from "../../markdown/section";
import {
  ADDENDA,
  CHANGED_FILES,
  CODE_REFERENCES,
  PRIOR_EVIDENCE,
  UPSTREAM,
} from "../../model/recursive/bundle";
import { Phase } from "../../model/recursive/phase";
import { isProductFile } from "../../model/recursive/run-diff";
import { listOf } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { defineRule } from "../rule";

const NARRATIVE = [
  "Review Scope",
  "Requirement And Plan Reconciliation",
  "Plan Alignment Assessment",
  "Code Quality Assessment",
  "Issues Found",
  "Verdict",
];

export default defineRule({
  id: "review/cites-bundle-inputs",
  summary:
    "The review's narrative cites an upstream artifact, addendum, prior evidence and changed file of its bundle.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const scope = phase.section("Review Scope");
    const bundle = scope && phase.delegation.citedBundles.at(-1);
    if (!scope || !bundle) return;
    const sections = NARRATIVE.flatMap((title) => phase.doc.section(title) ?? []);
    const changed = [...bundle.paths(CHANGED_FILES).filter(isProductFile), ...bundle.paths(CODE_REFERENCES)];
    const kinds = {
      "upstream artifact": bundle.paths(UPSTREAM),
      addendum: bundle.paths(ADDENDA),
      "prior evidence": bundle.paths(PRIOR_EVIDENCE),
      "changed file": changed,
    };
    for (const [kind, paths] of Object.entries(kinds)) {
      const isNamed = (section: Section): boolean => paths.some((path) => section.names(path));
      const isCitedShortly = (section: Section): boolean =>
        phase.anchor.paths.listedIn(section).some(coverageOf(paths));
      if (paths.length === 0 || sections.some(isNamed) || sections.some(isCitedShortly)) continue;
      report(scope.at, `The review's narrative cites no ${kind} of its bundle.`, {
        help: `Say in the scope, alignment, quality, issues or verdict what was found in ${listOf(paths, "or", 4)}.`,
      });
    }
  },
});
