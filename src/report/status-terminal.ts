import type { ChalkInstance } from "chalk";
import { countFindings, type LintResult, type Severity } from "../model/finding";
import type { RunStatus } from "../model/status";
import { counted } from "../model/wording";
import { inert } from "./escape";
import { uncheckedLines } from "./summary";
import { paletteFor } from "./terminal";

function countsOf({ findings }: RunStatus): string {
  const { errors, warnings, todos } = countFindings(findings);
  const parts = [
    errors && counted(errors, "error"),
    warnings && counted(warnings, "warning"),
    todos && `${todos} to do`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function runHeadline(run: RunStatus, paint: ChalkInstance): string {
  const hasErrors = run.findings.some(({ severity }) => severity === "error");
  const counts = countsOf(run);
  return `${paint.bold(inert(run.id))}  ${paint.dim(`${run.protocol}, ${run.state}`)}${counts && `  ${(hasErrors ? paint.red : paint.yellow)(counts)}`}`;
}

export function timelineLines(
  { timeline, findings }: RunStatus,
  paint: ChalkInstance,
  showHashes = false,
): string[] {
  const width = Math.max(0, ...timeline.map(({ name }) => name.length));
  const faulty = new Set(findings.filter(({ severity }) => severity === "error").map(({ file }) => file));
  const marks = { done: paint.green("✓"), active: paint.cyan("●"), pending: paint.dim("○") };
  return timeline.map(({ name, state, file, detail = "", hash }) => {
    const mark = faulty.has(file ?? "") ? paint.red("✗") : marks[state];
    const note = inert(showHashes && hash ? `${detail} ${hash}` : detail);
    return `  ${mark} ${state === "pending" ? paint.dim(inert(name)) : inert(note ? name.padEnd(width) : name)}${note && `  ${paint.dim(note)}`}`;
  });
}

/** Errors before open work, one line each. */
export function blockerLines(
  { findings }: RunStatus,
  paint: ChalkInstance,
  most: number,
  levels: Severity[] = ["error", "todo"],
): string[] {
  const blockers = levels.flatMap((level) => findings.filter(({ severity }) => severity === level));
  const lines = blockers
    .slice(0, blockers.length > most ? Math.max(0, most - 1) : most)
    .map(({ severity, file, line, message }) => {
      const label = { error: paint.red("error"), warning: paint.yellow("warn "), todo: paint.cyan("todo ") }[
        severity
      ];
      return `  ${label} ${paint.dim(inert(`${file.split("/").at(-1)}:${line}`))}  ${inert(message)}`;
    });
  const rest = blockers.length - lines.length;
  return rest > 0 ? [...lines, paint.dim(`  … and ${rest} more, which \`recursive lint\` lists`)] : lines;
}

export function nextLines({ next }: RunStatus, paint: ChalkInstance): string[] {
  if (!next) return [];
  const description = `  Next${next.actor ? ` (${inert(next.actor)})` : ""}: ${inert(next.description)}`;
  return next.command ? [description, `    ${paint.bold(inert(next.command))}`] : [description];
}

const MOST_BLOCKERS = 8;

/** Open runs in full. Among several runs, a closed one takes one line. */
export function formatStatus(
  runs: RunStatus[],
  result: LintResult,
  colour: boolean,
  showHashes: boolean,
): string {
  const paint = paletteFor(colour);
  const isBrief = ({ state }: RunStatus): boolean => state === "closed" && runs.length > 1 && !showHashes;
  const blocks = [
    runs.filter(isBrief).map((run) => runHeadline(run, paint)),
    ...runs
      .filter((run) => !isBrief(run))
      .flatMap((run) => [
        [runHeadline(run, paint), ...timelineLines(run, paint, showHashes)],
        blockerLines(run, paint, MOST_BLOCKERS),
        nextLines(run, paint),
      ]),
    runs.length === 0 ? ["There are no runs. Start one with `recursive new <run-id>`."] : [],
    [...uncheckedLines(result), ...result.notes].map(inert),
    result.baselined > 0 ? [`The baseline hides ${counted(result.baselined, "finding")}.`] : [],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
