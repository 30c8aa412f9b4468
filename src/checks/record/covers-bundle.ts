import { ActionRecord } from "../../model/recursive/action-record";
import {
  ADDENDA,
  type Bundle,
  CODE_REFERENCES,
  PRIOR_EVIDENCE,
  UPSTREAM,
} from "../../model/recursive/bundle";
import { listOf } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { defineRule, type Report } from "../rule";

function checkAgainstBundle(record: ActionRecord, bundle: Bundle, report: Report): void {
  const { paths } = record.anchor;
  const inputs = record.doc.section("Inputs Provided");
  const artifactImpact = record.doc.section("Claimed Artifact Impact");
  const read =
    record.impact("Read") ?? (artifactImpact?.subsections.length === 0 ? artifactImpact : undefined);
  const fileImpact = record.doc.section("Claimed File Impact");
  const reviewed =
    record.impact("Reviewed") ?? (fileImpact?.subsections.length === 0 ? fileImpact : undefined);
  const given = paths.listedIn(inputs);
  const omit = (wanted: string[], listed: string[]): string[] => {
    const isListed = coverageOf(listed);
    return wanted.filter((path) => !isListed(path) && !listed.some(coverageOf([path])));
  };
  const expect = (wanted: string[], severity?: "warning"): void => {
    const notGiven = inputs ? omit(wanted, given) : [];
    // An impact section with no file at all is reported on its own.
    const notRead =
      paths.in(artifactImpact).length > 0
        ? omit(wanted, [...paths.listedIn(read), ...paths.listedIn(reviewed)])
        : [];
    const help = "Have the subagent read them and record that, or reject the record.";
    if (inputs && notGiven.length > 0) {
      report(inputs.at, `The bundle lists ${listOf(notGiven)}, which the record's inputs leave out.`, {
        help,
        severity,
        cause: `unread ${record.path} ${notGiven.join()}`,
      });
    }
    if (artifactImpact && notRead.length > 0) {
      report(
        (read ?? artifactImpact).at,
        `The bundle lists ${listOf(notRead)}, which the record does not claim to have read.`,
        { help, severity, cause: `unread ${record.path} ${notRead.join()}` },
      );
    }
  };
  expect([...bundle.paths(UPSTREAM), ...bundle.paths(ADDENDA)]);
  expect(bundle.paths(PRIOR_EVIDENCE), "warning");

  if (record.isImplementer || !fileImpact || paths.in(fileImpact).length === 0) return;
  const skipped = omit(bundle.paths(CODE_REFERENCES), [
    ...paths.listedIn(reviewed),
    ...record.written,
    ...paths.listedIn(read),
  ]);
  if (skipped.length > 0) {
    report(
      (reviewed ?? fileImpact).at,
      `The bundle points at ${listOf(skipped)}, which the reviewer does not claim to have reviewed.`,
      {
        help: "Have the subagent review them, or reject the record.",
      },
    );
  }
}

export default defineRule({
  id: "record/covers-bundle",
  summary: "An accepted record was given its bundle's inputs, and read them.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    const inputs = record.doc.section("Inputs Provided");
    if (!record.isAccepted || record.failure?.kind === "call") return;
    const named = record.input("Review Bundle");
    if (inputs && !record.bundle && (!named || named.isEmpty)) {
      const lacking = ["Upstream Artifacts", "Code Refs", "Audit / Task Questions"].filter(
        (name) => record.input(name)?.isEmpty !== false,
      );
      if (lacking.length > 0) {
        report(
          named?.at ?? inputs.at,
          `This record cites no review bundle, and does not carry ${listOf(lacking, "or")} itself.`,
          {
            help: "Add `Review Bundle:` with the bundle's path, or list the same inputs here.",
          },
        );
        return;
      }
    }
    const bundle =
      record.bundle ?? (record.isImplementer ? undefined : record.phase?.delegation.citedBundles.at(-1));
    if (bundle) checkAgainstBundle(record, bundle, report);
  },
});
