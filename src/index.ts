export { type LintOptions, lint } from "./engine/lint";
export type { Finding, LintResult, RunSummary, Severity, Unchecked } from "./model/finding";
