import { EXTENSION } from "../../markdown/citations";
import { ActionRecord } from "../../model/recursive/action-record";
import { quote } from "../../model/wording";
import { checkCitedPaths, reportFalseClaims } from "../cited-paths";
import { defineRule } from "../rule";

const LISTS = ["Reviewed", "Relevant but Untouched", "Read", "Updated", "Evidence Used"];

export default defineRule({
  id: "record/impact",
  summary: "An accepted record says what was done and to which files, and those files bear it out.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    if (!record.isAccepted || record.failure?.kind === "call") return;
    const { anchor, doc } = record;
    const help = "Have the subagent report it, or reject the record.";
    const actions = doc.section("Claimed Actions Taken");
    if (actions?.isEmpty) {
      report(actions.at, "This record is accepted, and claims no action.", {
        help,
        cause: `empty ${record.path} ${actions.title}`,
      });
    }
    for (const section of [doc.section("Claimed File Impact"), doc.section("Claimed Artifact Impact")]) {
      if (!section || anchor.paths.in(section).length > 0) continue;
      report(section.at, `This record is accepted, and ${quote(section.title)} names no file.`, {
        help,
        cause: `empty ${record.path} ${section.title}`,
      });
    }

    for (const name of ["Created", "Modified"]) {
      reportFalseClaims(
        anchor,
        record.impact(name),
        report,
        `The record claims to have ${name.toLowerCase()}`,
      );
    }
    for (const { citation, path } of anchor.paths.in(record.impact("Created"))) {
      if (!anchor.diff?.unfiltered.get(path)?.before) continue;
      report(
        citation.at,
        `The record claims to have created ${quote(path)}, which the baseline already had.`,
        { help: "List it under Modified." },
      );
    }
    const inputs = ["Current Artifact", "Upstream Artifacts", "Addenda", "Memory Refs"].map((name) =>
      record.input(name),
    );
    const cited = [
      ...inputs,
      record.isImplementer ? undefined : record.input("Code Refs"),
      ...LISTS.map((name) => record.impact(name)),
    ];
    checkCitedPaths(
      anchor,
      cited.flatMap((list) => anchor.paths.in(list)),
      report,
    );
    const loose = [record.findings, doc.section("Verification Handoff")].flatMap((section) =>
      anchor.paths.in(section),
    );
    checkCitedPaths(
      anchor,
      loose.filter(({ state, path }) => state === "absent" && EXTENSION.test(path)),
      report,
      { severity: "warning" },
    );
  },
});
