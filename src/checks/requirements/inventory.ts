import { dataOf } from "../../model/recursive/data";
import { Phase } from "../../model/recursive/phase";
import { defineRule } from "../rule";
import { checkNeeds, checkRowList, checkSourceQuote, chosenIn } from "./row-checks";

export default defineRule({
  id: "requirements/inventory",
  summary: "The Source Requirement Inventory quotes and classifies every requirement.",
  severity: "error",
  appliesTo: [Phase],
  needs: "inventory",
  check(phase, report) {
    const section = phase.section("Source Requirement Inventory");
    if (!section) return;
    const example = "Source Quote: … | Summary: … | Disposition: in-scope";
    for (const row of checkRowList(section, phase.run.requirementIds, example, report)) {
      chosenIn(row, "Disposition", dataOf(phase.run.protocol).dispositions, report);
      checkNeeds(phase, row, { text: ["Source Quote", "Summary"] }, "in the inventory", report);
      checkSourceQuote(phase, row, report);
    }
  },
});
