import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "order/one-active-phase",
  summary: "No phase exists before the earlier ones are locked.",
  severity: "error",
  appliesTo: [RecursiveRun],
  evenInDrafts: true,
  check(run, report) {
    for (const phase of run.phases) {
      if (phase.isParked) continue;
      const blockers = run.unmetPrerequisitesOf(phase.type);
      const [first] = blockers;
      if (!first) continue;
      const states = blockers.map(
        (type) => `${quote(type.definition.match)} is ${run.has(type) ? "not locked" : "missing"}`,
      );
      report(phase.statusAt, `Phase ${phase.number} was started while ${states.join(", ")}.`, {
        help: `Finish and lock ${quote(first.definition.match)} first. Until then, move the later phase files out of the run.`,
        cause: run.has(first) ? undefined : `missing ${run.pathOf(first)}`,
      });
    }
  },
});
