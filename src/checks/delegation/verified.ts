import { Phase } from "../../model/recursive/phase";
import { RUNS_FOLDER } from "../../model/run";
import { listOf } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { isWithin } from "../../snapshot/snapshot";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "delegation/verified",
  summary: "The controller checked the files that an accepted record claims, and its artifact or bundle.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const field = phase.field("Main-Agent Verification Performed");
    if (!field || field.isEmpty) return;
    const { anchor, delegation } = phase;
    const located = anchor.paths.in(field);
    checkCitedPaths(anchor, located, report);
    const isChecked = coverageOf(located.map(({ path }) => path));
    const unchecked = new Set<string>();
    for (const record of delegation.accepted) {
      const claimed = [...record.written, ...anchor.paths.listedIn(record.impact("Reviewed"))];
      for (const path of claimed) {
        if (!isWithin(path, RUNS_FOLDER) && anchor.diff?.unfiltered.has(path) && !isChecked(path))
          unchecked.add(path);
      }
      const naming = [
        record.input("Review Bundle"),
        record.input("Current Artifact"),
        ...delegation.bundleFields,
      ];
      const subjects = naming.flatMap((one) => anchor.paths.listedIn(one));
      if (subjects[0] && !subjects.some(isChecked)) unchecked.add(subjects[0]);
    }
    if (unchecked.size === 0) return;
    report(
      field.at,
      `The controller's verification does not cover ${listOf([...unchecked].sort(), "and", 40)}.`,
      {
        help: "Check the subagent's claims against each of these, and list them here.",
      },
    );
  },
});
