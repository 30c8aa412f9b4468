import { Artifact } from "../../model/artifact";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "structure/unique-sections",
  summary: "A required section appears once.",
  severity: "warning",
  appliesTo: [Artifact],
  check({ doc, sectionSlots }, report) {
    for (const { shape, parent, section } of sectionSlots) {
      // Loose reading gathers differently named headings on purpose.
      if (parent || doc.vocabulary.loose || !section || section.ranges.length < 2) continue;
      for (const repeat of doc.sectionsNamed(shape.name).slice(1)) {
        report(repeat.at, `${quote(shape.name)} also stands on line ${section.at.line}; both are read.`, {
          help: "Merge the two sections.",
        });
      }
    }
  },
});
