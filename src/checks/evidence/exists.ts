import { EXTENSION } from "../../markdown/citations";
import { Phase } from "../../model/recursive/phase";
import { isWithin } from "../../snapshot/snapshot";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

const ROW_KEYS = [
  "Implementation Evidence",
  "Verification Evidence",
  "Deferred By",
  "Scope Decision",
  "Blocking Evidence",
  "Addendum",
];
const SECTIONS = [
  "TDD Compliance Log",
  "Pragmatic TDD Exception",
  "Implementation Evidence",
  "Evidence and Artifacts",
  "QA Execution Record",
];

export default defineRule({
  id: "evidence/exists",
  summary: "Cited evidence exists, can be committed, and is not empty.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const { anchor, run } = phase;
    const inRows = phase.statusRows.flatMap((row) =>
      ROW_KEYS.flatMap((key) => anchor.paths.in(row.field(key))),
    );
    // Free text may name any file, so there only the run's own evidence is held to this.
    const inProse = SECTIONS.flatMap((title) => {
      const section = phase.section(title);
      const citations = section?.text.includes("evidence") ? section.citations : [];
      const own = citations.filter(
        ({ path, certain }) => certain && path.includes("evidence/") && EXTENSION.test(path),
      );
      return anchor.paths.in({ citations: own }).filter(({ path }) => isWithin(path, run.folder));
    });
    checkCitedPaths(anchor, [...inProse, ...inRows], report);
  },
});
