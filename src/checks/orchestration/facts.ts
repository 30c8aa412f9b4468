import { isEmptyValue } from "../../markdown/values";
import { dataOf, saysNothing } from "../../model/orchestration/data";
import { Design } from "../../model/orchestration/documents";
import { repeats } from "../../model/relations/ids";
import { tableRows } from "../../model/relations/items";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/facts",
  summary: "Each row of the fact table has its own id, a legal disposition and evidence.",
  severity: "error",
  appliesTo: [Design],
  check({ run, doc }, report) {
    const section = doc.section("Fact Disposition Table");
    const { dispositions } = dataOf(run.protocol);
    const facts = (section ? tableRows(section) : []).flatMap((row) => {
      const id = row.field("Fact ID");
      // A row of `N/A` stands for an empty table.
      const isFiller = row.cells.every(({ text }) => isEmptyValue(text) || saysNothing(run.protocol, text));
      return id && !isFiller
        ? [{ id, disposition: row.field("Disposition"), evidence: row.field("Evidence") }]
        : [];
    });
    for (const { first, repeat } of repeats(
      facts.filter(({ id }) => !id.isEmpty),
      ({ id }) => id.value,
    )) {
      report(
        repeat.id.at,
        `The fact ${quote(repeat.id.value)} already has a row on line ${first.id.at.line}; expected one row each.`,
        {
          help: "Merge the rows, or copy the right `fact_id` from the codebase analysis.",
        },
      );
    }
    for (const { id, disposition, evidence } of facts) {
      const cause = `unfilled ${id.at.file}:${id.at.line}`;
      if (disposition && !disposition.choice(dispositions)) {
        const found = disposition.isBlank ? "blank" : quote(disposition.value);
        report(disposition.at, `The disposition is ${found}; expected ${listOf(dispositions, "or")}.`, {
          cause,
        });
      } else if (id.isEmpty || evidence?.isEmpty) {
        report(id.at, `This fact has no ${id.isEmpty ? "id" : "evidence"}.`, {
          help: "Copy `fact_id` and `evidence` from the focus area of the codebase analysis.",
          cause,
        });
      }
    }
  },
});
