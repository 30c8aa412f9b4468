import { cases } from "../../support/cases";

cases([
  [
    "a plan locked last is one finding",
    (run) => {
      run.lockTimes["02-to-be-plan.md"] = "2026-04-01T00:00:00Z";
      return run;
    },
    "error order/lock-times",
  ],
  [
    "the requirements may be locked after the worktree",
    (run) => {
      run.lockTimes["00-requirements.md"] = "2026-03-02T11:30:00Z";
      return run;
    },
  ],
  [
    "zones are compared as times",
    (run) => {
      run.lockTimes["02-to-be-plan.md"] = "2026-03-02T22:00:00+08:00";
      return run;
    },
  ],
]);
