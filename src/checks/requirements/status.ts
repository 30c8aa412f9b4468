import type { Citation } from "../../markdown/citations";
import { nameKey } from "../../markdown/names";
import type { Row } from "../../markdown/rows";
import { dataOf, type RowNeeds } from "../../model/recursive/data";
import { Phase } from "../../model/recursive/phase";
import { statusesFor } from "../../model/recursive/statuses";
import { remembered } from "../../model/remembered";
import { listOf } from "../../model/wording";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";
import { checkNeeds, checkRowList, chosenIn } from "./row-checks";

const keysOf = remembered(
  ({ text = [], paths = [] }: RowNeeds) => new Set([text, paths].flat(2).map(nameKey)),
);
const isKeyOf = (label: string, needs: RowNeeds): boolean => keysOf(needs).has(nameKey(label));

function checkKeys(phase: Phase, row: Row, status: string, report: Report): void {
  const { statuses } = dataOf(phase.run.protocol);
  const needs = statuses[status] ?? {};
  const isBare = status === "planned" && phase.type.has("analysis");
  if (!isBare) checkNeeds(phase, row, needs, status, report);
  const foreign = row.fields
    .filter(({ label }) => !isKeyOf(label, needs) && !/^(?:status|audit note)$/i.test(label))
    .filter(({ label }) => Object.values(statuses).some((other) => isKeyOf(label, other)))
    .flatMap(({ label, isEmpty }) => (isEmpty ? [] : label));
  if (foreign.length > 0) {
    report(row.at, `${row.id} is ${status}, which ${listOf(foreign)} contradicts.`, {
      help: "Correct the status, or move the remark into `Audit Note`.",
    });
  }
}

function checkProof(phase: Phase, row: Row, status: string, report: Report): void {
  const { paths } = phase.anchor;
  const proof = row.field("Verification Evidence");
  // Nearly every row cites a log of the run, which settles it.
  const isNew = ({ path }: Citation): boolean =>
    path.includes("/evidence/") &&
    !row.fields.some((field) => field !== proof && field.text.includes(nameOf(path)));
  if (status === "verified" && proof && !proof.citations.some(isNew)) {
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
