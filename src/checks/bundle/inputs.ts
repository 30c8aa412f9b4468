import { ADDENDA, Bundle, PRIOR_EVIDENCE, UPSTREAM } from "../../model/recursive/bundle";
import { listOf } from "../../model/wording";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/inputs",
  summary: "A bundle lists upstream artifacts and every addendum that applies, and what it lists exists.",
  severity: "error",
  appliesTo: [Bundle],
  check(bundle, report) {
    const { anchor, doc, run, phase } = bundle;
    const upstream = doc.section(UPSTREAM);
    if (upstream && !upstream.isEmpty && bundle.paths(UPSTREAM).length === 0) {
      report(upstream.at, "No upstream artifact is named by its path.", {
        help: "List each file that the subagent has to read again.",
      });
    }
    if (!bundle.isCurrent) return;
    for (const title of [UPSTREAM, ADDENDA, PRIOR_EVIDENCE, "Control-Plane Docs", "Evidence References"]) {
      checkCitedPaths(anchor, anchor.paths.in(doc.section(title)), report);
    }

    const section = doc.section(ADDENDA);
    const applying = phase?.effectiveAddenda ?? (bundle.phaseType ? run.addendaFor(bundle.phaseType) : []);
    const omitted = applying.filter(({ name, isUpstreamGap, lock }) => {
      // The phase's own addenda may come out of this very review.
      const cameOfIt = isUpstreamGap && (lock?.time ?? Infinity) >= (bundle.time ?? 0);
      return !cameOfIt && !section?.source.includes(name);
    });
    if (section && omitted.length > 0) {
      report(section.at, `This bundle leaves out ${listOf(omitted.map(({ name }) => `addenda/${name}`))}.`, {
        help: "Run `recursive bundle` again, which lists every addendum that applies.",
        severity: phase?.passes ? undefined : "todo",
      });
    }
  },
});
