import { ActionRecord } from "../../model/recursive/action-record";
import { listOf, quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "routing/evidence",
  summary: "An accepted routed record has its exit code, its prompt and its captures.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    const section = record.doc.section("Routing");
    if (!section || !record.isAccepted || !record.isRouted || record.failure?.kind === "call") return;
    const help =
      "Make the call with `recursive route invoke`, and record it with `recursive action --from-attempt`.";
    for (const name of ["Invocation Exit Code", "Prompt Bundle Path", "Output Capture Paths"]) {
      if (!record.routing(name))
        report(
          section.field(name)?.at ?? section.at,
          `This routed call is accepted, and gives no ${quote(name)}.`,
          { help },
        );
    }
    const { anchor, run } = record;
    const folder = `${run.folder}/evidence/router`;
    const field = record.routing("Output Capture Paths");
    const captures = anchor.paths.in(field);
    const stray = captures.filter(({ path, state }) => state !== "outside" && !isWithin(path, folder));
    if (field && (captures.length === 0 || stray.length > 0)) {
      report(
        stray[0]?.citation.at ?? field.at,
        `Captures belong under ${quote(`/${folder}/`)}, and ${listOf(stray.length > 0 ? stray.map(({ path }) => path) : [field.value])} is not there.`,
        { help },
      );
    }
    // A call that went well may leave an empty stream.
    const lost = captures.filter((one) => one.state !== "found" && !stray.includes(one));
    checkCitedPaths(anchor, [...anchor.paths.in(record.routing("Prompt Bundle Path")), ...lost], report);
  },
});
