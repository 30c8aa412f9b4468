import { compareFindings, compareText, type LintResult } from "../model/finding";
import type { Project } from "../model/project";
import type { Run } from "../model/run";
import type { Scope } from "../model/scope";
import { counted } from "../model/wording";
import { checkScope, type ScopeResult } from "./check-scope";
import { modelOf } from "./open";
import { loadRuns, type Selection } from "./select";

export interface CheckOptions {
  /** Called with each run while it is still in memory. */
  onRun?(run: Run, result: ScopeResult, progress: { done: number; total: number }): void;
}

/** The one engine: every command that judges anything comes through here. */
export function check(project: Project, selection: Selection, { onRun }: CheckOptions = {}): LintResult {
  const result: LintResult = { findings: [], runs: [], unchecked: [], notes: [], baselined: 0 };
  const notes = new Set<string>();
  const include = (scope: Scope, run: string | null): ScopeResult => {
    const checked = checkScope(scope);
    for (const finding of checked.findings) result.findings.push(finding);
    result.unchecked.push(...checked.unchecked.map((reason) => ({ run, reason })));
    for (const note of scope.notes) notes.add(note);
    return checked;
  };

  const refs = selection.runs.filter(({ id }) => !project.config.skipsRun(id));
  const skipped = selection.runs.length - refs.length;
  if (skipped > 0) notes.add(`The configuration skips ${counted(skipped, "run")}.`);
  for (const run of loadRuns(project, refs)) {
    const checked = include(run, run.id);
    result.runs.push({ id: run.id, protocol: run.protocol.id, state: run.state });
    onRun?.(run, checked, { done: result.runs.length, total: refs.length });
  }
  for (const protocol of selection.shared) {
    const scope = modelOf(protocol).shared?.load(project, protocol);
    if (scope) include(scope, null);
  }

  result.findings.sort(compareFindings);
  result.notes = [...notes].sort(compareText);
  return result;
}
