import type { Place } from "../../markdown/place";
import type { Plan } from "../../model/sdd/plan";
import selfContained from "./self-contained";
import taskFiles from "./task-files";
import taskReview from "./task-review";
import taskTests from "./task-tests";

export interface Fault {
  at: Place;
  message: string;
}

/** The errors that make a plan unfit to be carried out. The configuration's severities count. */
export function faultsOf(plan: Plan): Fault[] {
  const faults: Fault[] = [];
  for (const rule of [taskFiles, taskTests, taskReview, selfContained]) {
    const setting = plan.run.project.config.ruleSetting(rule.id, rule.severity);
    rule.check(plan, (at, message, details) => {
      if ((setting ?? details?.severity ?? rule.severity) === "error") faults.push({ at, message });
    });
  }
  return faults;
}
