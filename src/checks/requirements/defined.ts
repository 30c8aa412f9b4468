import type { Place } from "../../markdown/place";
import { RecursiveRun } from "../../model/recursive/run";
import { defineRule } from "../rule";

export default defineRule({
  id: "requirements/defined",
  summary: "A run defines at least one requirement, each with its own id.",
  severity: "error",
  appliesTo: [RecursiveRun],
  check(run, report) {
    const section = run.phase("00-requirements")?.doc.section("Requirements");
    if (section && run.requirements.length === 0) {
      report(section.at, "No requirement is defined here.", {
        help: "Give each one a heading such as `### R1 Title`, or a list item such as `- R1: text`.",
        cause: `empty ${section.at.file} Requirements`,
      });
    }
    const first = new Map<string, Place>();
    for (const { id, at } of run.requirements) {
      const earlier = first.get(id);
      if (!earlier) first.set(id, at);
      else
        report(at, `${id} is already defined on line ${earlier.line}.`, {
          severity: "warning",
          help: "Give this one the next free id.",
        });
    }
  },
});
