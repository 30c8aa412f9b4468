import { compareFindings, compareText, type LintResult } from "../model/finding";
import type { Project } from "../model/project";
import { Run } from "../model/run";
import type { Scope } from "../model/scope";
import { counted } from "../model/wording";
import { checkScope, type ScopeResult } from "./check-scope";
import { modelOf } from "./open";
import { loadRuns, type Selection } from "./select";

export interface CheckOptions {
  /** Called with each run while it is still in memory. */
  onRun?(run: Run, result: ScopeResult, progress: { done: number; total: number }): void;
  /** What is checked once all runs have been. */
  lastScope?(): Scope | undefined;
}

export function resultOf(scope: Scope, { findings, unchecked, baselined }: ScopeResult): LintResult {
  const runs =
    scope instanceof Run ? [{ id: scope.id, protocol: scope.protocol.id, state: scope.state }] : [];
  const run = runs[0]?.id ?? null;
  return {
    findings,
    runs,
    unchecked: unchecked.map((reason) => ({ run, reason })),
    notes: [...scope.notes],
    baselined,
  };
}

export function mergeResults(results: LintResult[]): LintResult {
  const sorted = results.flatMap(({ findings }) => findings).sort(compareFindings);
  return {
    // A document that several runs share is reported once.
    findings: sorted.filter(
      (finding, index) => index === 0 || compareFindings(finding, sorted[index - 1] ?? finding) !== 0,
    ),
    runs: results.flatMap(({ runs }) => runs),
    unchecked: results.flatMap(({ unchecked }) => unchecked),
    notes: [...new Set(results.flatMap(({ notes }) => notes))].sort(compareText),
    baselined: results.reduce((sum, { baselined }) => sum + baselined, 0),
  };
}

/** The one engine: every command that judges anything comes through here. */
export function check(
  project: Project,
  selection: Selection,
  { onRun, lastScope }: CheckOptions = {},
): LintResult {
  const results: LintResult[] = [];
  const refs = selection.runs.filter(({ id }) => !project.config.skipsRun(id));
  for (const run of loadRuns(project, refs)) {
    const checked = checkScope(run);
    results.push(resultOf(run, checked));
    onRun?.(run, checked, { done: results.length, total: refs.length });
  }
  const shared = selection.shared.map((protocol) => modelOf(protocol).shared?.load(project, protocol));
  for (const scope of [...shared, lastScope?.()]) if (scope) results.push(resultOf(scope, checkScope(scope)));

  const result = mergeResults(results);
  const skipped = selection.runs.length - refs.length;
  if (skipped > 0) result.notes.push(`The configuration skips ${counted(skipped, "run")}.`);
  return result;
}
