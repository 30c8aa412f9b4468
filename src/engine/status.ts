import type { Finding, LintResult } from "../model/finding";
import type { Run } from "../model/run";
import { type RunStatus, statusOfRun } from "../model/status";
import { CannotCheck } from "../snapshot/errors";
import type { CheckOptions } from "./check";
import { type LintOptions, lint } from "./lint";

export interface StatusResult {
  runs: RunStatus[];
  result: LintResult;
}

/** Lints, and describes each run while it is in memory. */
export function status(options: LintOptions, hooks: CheckOptions = {}): StatusResult {
  const runs: RunStatus[] = [];
  const result = lint(options, {
    onRun(run, checked, progress) {
      runs.push(describeRun(run, checked.findings));
      hooks.onRun?.(run, checked, progress);
    },
  });
  return { runs, result };
}

export function describeRun(run: Run, findings: Finding[]): RunStatus {
  try {
    return statusOfRun(run, findings);
  } catch (error) {
    // The rules have met the same failure, and report it.
    if (!(error instanceof CannotCheck)) throw error;
    return { id: run.id, protocol: run.protocol.id, state: run.state, timeline: [], transfers: [], findings };
  }
}
