import { countFindings, type Finding, type LintResult } from "../model/finding";

/** The shape of `rules/schemas/report.schema.json`. */
export function toJsonReport({ findings, runs, unchecked, notes, baselined }: LintResult): object {
  return {
    findings: findings.map(toJsonFinding),
    runs,
    unchecked,
    notes,
    summary: { ...countFindings(findings), baselined },
  };
}

export function toJsonFinding({
  rule,
  severity,
  file,
  line,
  column,
  message,
  help,
  run,
  fix,
}: Finding): object {
  return { rule, severity, file, line, column, message, help, run, fixable: fix ? true : undefined };
}

/** JSON that holds the same values, and that a terminal or CI runner cannot take for a command. */
export function printJson(value: unknown, indent = 2): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const risky = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g;
  return `${JSON.stringify(value, null, indent).replace(risky, escapeUnit)}\n`;
}
