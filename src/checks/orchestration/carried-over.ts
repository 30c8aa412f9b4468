import { isObject, itemsOf, textOf } from "../../model/journal/paths";
import { saysNothing } from "../../model/orchestration/data";
import type { Design } from "../../model/orchestration/documents";
import { OrchestrationRun } from "../../model/orchestration/run";
import { tableRows } from "../../model/relations/items";
import { listOf } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

function checkFacts(designs: Design[], ids: string[], report: Report): void {
  const tables = designs.flatMap(({ doc }) => doc.section("Fact Disposition Table") ?? []);
  const rows = new Set(tables.flatMap(tableRows).map((row) => row.field("Fact ID")?.value));
  const missing = ids.filter((id) => !rows.has(id));
  const at = (tables[0] ?? designs[0]?.doc.section("Existing Codebase Analysis"))?.at;
  if (!at || missing.length === 0) return;
  report(at, `The \`Fact Disposition Table\` has no row for ${listOf(missing)} of the codebase analysis.`, {
    help: "Add a row for each focus area, with its `fact_id` and `evidence` unchanged.",
  });
}

/** The wording is the designer's, so only a design that has no open question at all is certainly wrong. */
function checkOpenQuestions(designs: Design[], convergence: unknown, report: Report): void {
  const weak = Object.entries(isObject(convergence) ? convergence : {})
    .filter(([, value]) => textOf(value).includes("weak-but-explicit"))
    .map(([name]) => name);
  const fields = designs.flatMap(
    ({ doc }) => doc.section("Requirement Convergence")?.field("Open questions") ?? [],
  );
  const [design] = designs;
  if (!design || weak.length === 0 || fields.some(({ text }) => !saysNothing(design.run.protocol, text)))
    return;
  report(
    (fields[0] ?? design).at,
    `The convergence record marks ${listOf(weak)} as \`weak-but-explicit\`, and the design has no open question.`,
    {
      help: "Under `Requirement Convergence`, list each as `Open questions`.",
    },
  );
}

export default defineRule({
  id: "orchestration/carried-over",
  summary: "What the analysis, the convergence record and the test generator gave reaches the documents.",
  severity: "error",
  appliesTo: [OrchestrationRun],
  check(run, report) {
    const { journal, designs, plan } = run;
    if (!journal.isSound || journal.isFinished) return;
    const get = journal.replay.lookup();
    // Across layers, the two designs share the facts between them.
    const isDesigned =
      get("$analysis") !== undefined &&
      !["prd", "analysis", "ui-spec", "adr", "design", "backend-design"].includes(
        textOf(get("$state.stages")),
      );
    if (isDesigned) {
      checkFacts(designs, itemsOf(get("$analysis.result.focusAreas[].fact_id")).map(textOf), report);
      checkOpenQuestions(designs, get("$scale.convergence"), report);
    }
    const generated = itemsOf(get("$skeletons.artifacts[].path")).map(textOf);
    const missing = plan ? generated.filter((path) => !plan.doc.text.includes(nameOf(path))) : [];
    if (!plan || missing.length === 0) return;
    report(
      (plan.doc.section("Governing Documents") ?? plan).at,
      `The plan does not name the generated ${listOf(missing)}.`,
      {
        help: "List each under `Test skeletons`, and give it to a task.",
      },
    );
  },
});
