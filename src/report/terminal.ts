import { Chalk, type ChalkInstance } from "chalk";
import { countFindings, type Finding, type LintResult } from "../model/finding";
import { inert } from "./escape";
import { summaryLine, uncheckedLines } from "./summary";

const EXCERPT_WIDTH = 110;

export function paletteFor(colour: boolean): ChalkInstance {
  return new Chalk({ level: colour ? 1 : 0 });
}

/** The part of a long line that holds the column. */
function clip(line: string, column: number): string {
  const start = column > EXCERPT_WIDTH / 2 && line.length > EXCERPT_WIDTH ? column - 20 : 0;
  const shown = line.slice(start, start + EXCERPT_WIDTH).toWellFormed();
  return `${start > 0 ? "…" : ""}${shown}${start + EXCERPT_WIDTH < line.length ? "…" : ""}`.trim();
}

/** Findings grouped by file, each with its line and its help. */
export function findingLines(findings: Finding[], paint: ChalkInstance): string[] {
  const colours = { error: paint.red.bold, warning: paint.yellow.bold, todo: paint.cyan };
  const lines: string[] = [];
  for (const [index, { file, line, column, severity, message, rule, excerpt, help }] of findings.entries()) {
    if (file !== findings[index - 1]?.file)
      lines.push(...(index > 0 ? [""] : []), paint.underline(inert(file)));
    const position = `${line}:${column}`.padStart(8);
    const margin = " ".repeat(position.length + 2);
    lines.push(
      `${paint.dim(position)}  ${colours[severity](severity)}  ${inert(message)}  ${paint.dim(rule)}`,
    );
    if (excerpt?.trim()) lines.push(`${margin}${paint.dim(`│ ${inert(clip(excerpt, column))}`)}`);
    if (help) lines.push(`${margin}${paint.green("help:")} ${inert(help)}`);
  }
  return lines;
}

export function formatTerminal(result: LintResult, colour: boolean, { listsTodos = true } = {}): string {
  const paint = paletteFor(colour);
  const { errors, warnings } = countFindings(result.findings);
  const listed = result.findings.filter(({ severity }) => listsTodos || severity !== "todo");
  const lines = findingLines(listed, paint);
  if (lines.length > 0) lines.push("");
  lines.push(...uncheckedLines(result).map((line) => paint.magenta(inert(line))));
  lines.push(...result.notes.map((note) => paint.dim(inert(note))));
  const isBad = errors > 0 || result.unchecked.length > 0;
  const tone = isBad ? paint.red : warnings > 0 ? paint.yellow : paint.green;
  lines.push(tone.bold(summaryLine(result)));
  return `${lines.join("\n")}\n`;
}
