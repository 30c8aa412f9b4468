import { compareFindings, type Finding, type RunSummary } from "./finding";
import type { NextStep, Run, Step, Transfer } from "./run";

export interface RunStatus extends RunSummary {
  timeline: Step[];
  transfers: Transfer[];
  /** Its errors, warnings and open work. */
  findings: Finding[];
  next?: NextStep;
}

export function statusOfRun(run: Run, findings: Finding[]): RunStatus {
  const { id, protocol, state } = run;
  const described = structuredClone({
    timeline: run.timeline(),
    transfers: run.transfers(),
    next: run.nextStep(),
  });
  return { id, protocol: protocol.id, state, ...described, findings: findings.toSorted(compareFindings) };
}
