import { dataOf } from "../../model/recursive/data";
import { Phase } from "../../model/recursive/phase";
import { defineRule } from "../rule";
import { checkNeeds, checkRowList, checkSourceQuote, chosenIn } from "./row-checks";

export default defineRule({
  id: "requirements/mapping",
  summary: "The plan's Requirement Mapping says how each item of the inventory is covered.",
  severity: "error",
  appliesTo: [Phase],
  needs: "inventory",
  check(phase, report) {
    const section = phase.section("Requirement Mapping");
    if (!section) return;
    const { coverages } = dataOf(phase.run.protocol);
    const example =
      "Coverage: direct | Source Quote: … | Implementation Surface: … | Verification Surface: … | QA Surface: …";
    for (const row of checkRowList(section, phase.run.requirementIds, example, report)) {
      const coverage = chosenIn(row, "Coverage", Object.keys(coverages), report);
      if (coverage === undefined) continue;
      const text = ["Source Quote", ...(coverages[coverage]?.text ?? [])];
      checkNeeds(phase, row, { text }, `mapped as ${coverage}`, report);
      checkSourceQuote(phase, row, report);
    }
  },
});
