import type { Row } from "../../markdown/rows";
import { dataOf, type RowNeeds } from "../../model/recursive/data";
import { Phase } from "../../model/recursive/phase";
import { statusesFor } from "../../model/recursive/statuses";
import { listOf } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";
import { checkNeeds, checkRowList, chosenIn } from "./row-checks";

const keysOf = ({ text = [], paths = [] }: RowNeeds): string[] => [...text, ...paths].flat();

function checkKeys(phase: Phase, row: Row, status: string, report: Report): void {
  const { statuses } = dataOf(phase.run.protocol);
  const needs = statuses[status] ?? {};
  const isBare = status === "planned" && phase.type.has("analysis");
  if (!isBare) checkNeeds(phase, row, needs, status, report);
  const ofOthers = new Set(Object.values(statuses).flatMap(keysOf));
  for (const key of keysOf(needs)) ofOthers.delete(key);
  const foreign = [...ofOthers].filter((key) => row.field(key)?.isEmpty === false);
  if (foreign.length > 0) {
    report(row.at, `${row.id} is ${status}, which ${listOf(foreign)} contradicts.`, {
      help: "Correct the status, or move the remark into `Audit Note`.",
    });
  }
}

function checkProof(phase: Phase, row: Row, status: string, report: Report): void {
  const { paths } = phase.anchor;
  const proof = row.field("Verification Evidence");
  if (status === "verified" && proof) {
    const cited = paths.listedIn(proof);
    const own = new Set(
      ["Changed Files", "Implementation Evidence"].flatMap((key) => paths.listedIn(row.field(key))),
    );
    if (cited.length > 0 && cited.every((path) => own.has(path))) {
      report(
        proof.valueAt,
        `The \`Verification Evidence\` of ${row.id} only repeats its changed files and implementation evidence.`,
        {
          help: "Cite what shows that it works, such as a test log, or use the status `implemented`.",
        },
      );
    }
  }
  const addendum = row.field("Addendum");
  const stray = status.startsWith("superseded") ? paths.listedIn(addendum) : [];
  if (addendum && stray.length > 0 && !stray.some((path) => isWithin(path, `${phase.run.folder}/addenda`))) {
    report(
      addendum.valueAt,
      `${row.id} is superseded by ${listOf(stray)}; expected a file in this run's \`addenda/\`.`,
    );
  }
}

export default defineRule({
  id: "requirements/status",
  summary: "Requirement Completion Status gives each requirement one status, with the keys that it needs.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const section = phase.section("Requirement Completion Status");
    if (!section) return;
    const allowed = statusesFor(phase.run, phase.type);
    const example = `Status: ${allowed[0]} | …`;
    for (const row of checkRowList(section, phase.run.requirementIds, example, report)) {
      const status = chosenIn(row, "Status", allowed, report);
      if (status === undefined) continue;
      checkKeys(phase, row, status, report);
      checkProof(phase, row, status, report);
    }
  },
});
