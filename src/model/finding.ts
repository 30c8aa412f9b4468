import type { LineEdit } from "../markdown/edits";
import type { Place } from "../markdown/place";

/** `todo` is work still open in a draft, and never fails. */
export type Severity = "error" | "warning" | "todo";

export interface Finding extends Place {
  rule: string;
  severity: Severity;
  /** What was found and what is expected. */
  message: string;
  /** The allowed values, a line to paste or a command to run. */
  help?: string;
  run?: string;
  /** The text of the line that it points at. */
  excerpt?: string;
  /** A mechanical repair. Only drafts have one. */
  fix?: LineEdit[];
}

export interface RunSummary {
  id: string;
  protocol: string;
  state: "open" | "closed";
}

export interface Unchecked {
  /** Null where the cause is not in one run. */
  run: string | null;
  reason: string;
}

export interface LintResult {
  findings: Finding[];
  runs: RunSummary[];
  unchecked: Unchecked[];
  /** What a reader should know about the scope of the check. */
  notes: string[];
  /** How many findings the baseline hides. */
  baselined: number;
}

export function countFindings(findings: Finding[]): { errors: number; warnings: number; todos: number } {
  const count = (severity: Severity): number =>
    findings.filter((finding) => finding.severity === severity).length;
  return { errors: count("error"), warnings: count("warning"), todos: count("todo") };
}

/** By code unit, so that the order does not depend on the locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}
