import type { Row } from "../../markdown/rows";
import type { DocumentType } from "../../protocol/protocol";
import { bullets, cite } from "../templates";
import type { Phase } from "./phase";
import type { RecursiveRun } from "./run";
import { statusesFor } from "./statuses";

const SURFACES =
  "Implementation Surface: <the files to change> | Verification Surface: <the tests> | QA Surface: <the manual check>";

const rowOf = (phase: Phase | undefined, title: string, id: string): Row | undefined =>
  phase?.doc.section(title)?.rows.find((row) => row.id === id);

/** The first sentence that the requirements give for an id. */
function sourceQuote(run: RecursiveRun, id: string): string {
  const inventoried = rowOf(run.phase("01-as-is"), "Source Requirement Inventory", id)?.field("Source Quote");
  if (inventoried) return inventoried.text;
  const line = run.requirements.find((one) => one.id === id)?.at.line ?? Infinity;
  const entry = run
    .phase("00-requirements")
    ?.doc.section("Requirements")
    ?.entries.find(({ at, label }) => at.line >= line && label?.value !== "");
  const words = entry?.text
    .slice(entry.label?.valueOffset)
    .split(/(?<=[.。])\s|[|｜]/, 1)[0]
    ?.trim();
  return words || "<its words in the requirements>";
}

function statusRow(run: RecursiveRun, type: DocumentType, id: string, changed: string[]): string {
  const allowed = statusesFor(run, type);
  if (type.has("analysis")) return `${id} | Status: <planned, or another status with its keys>`;
  if (type.has("plan")) return `${id} | Status: <planned, or another status with its keys> | ${SURFACES}`;
  const status = `${id} | Status: <${allowed.slice(0, allowed.includes("implemented") ? 2 : 1).join(" or ")}, or another status with its keys>`;
  // The files and evidence of a requirement are facts, and carry over. Its status is judged anew.
  const earlier = run.phases.findLast((phase) => phase.lock && phase.type.has("built") && phase.isAudited);
  const kept = rowOf(earlier, "Requirement Completion Status", id)?.fields.filter(
    ({ label }) => !/^(?:status|audit note)$/i.test(label),
  );
  const files =
    run.requirementIds.length === 1 && changed.length > 0
      ? changed.map(cite).join(", ")
      : "<the files changed for it>";
  const cells = kept?.map(({ label, text }) => `${label}: ${text}`) ?? [
    `Changed Files: ${files}`,
    "Implementation Evidence: <the paths that show the work>",
  ];
  const needsProof =
    cells.some((cell) => cell.startsWith("Changed Files")) &&
    !cells.some((cell) => /^Verification Evidence: (?!none)/i.test(cell));
  const proof = needsProof
    ? ["Verification Evidence: <the path of a log that shows it works; none unless verified>"]
    : [];
  return [status, ...cells.filter((cell) => !/^Verification Evidence: none/i.test(cell)), ...proof].join(
    " | ",
  );
}

/** The parts of a phase's template that hold one line for each requirement. */
export function requirementValues(
  run: RecursiveRun,
  type: DocumentType,
  changed: string[],
): Record<string, string> {
  const each = (line: (id: string) => string): string => bullets(run.requirementIds.map(line));
  return {
    behaviours: each((id) => `${id}: <how it behaves today>`),
    inventoryRows: each(
      (id) =>
        `${id} | Source Quote: ${sourceQuote(run, id)} | Summary: <in your own words> | Disposition: <in-scope, out-of-scope, constraint or quality-gate>`,
    ),
    mappingRows: each(
      (id) =>
        `${id} | Coverage: <direct, or another coverage with a Rationale> | Source Quote: ${sourceQuote(run, id)} | ${SURFACES}`,
    ),
    statusRows: each((id) => statusRow(run, type, id, changed)),
    traceability: each((id) => `${id} -> <where this phase deals with it>`),
  };
}
