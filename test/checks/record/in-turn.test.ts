import { cases } from "../../support/cases";

cases([
  [
    "dated before the implementation was locked",
    (run) => run.edit("record", "T15:30", "T13:00"),
    "warning record/in-turn",
  ],
  [
    "an older name of a role that does not suit",
    (run) => run.edit("bundle", "code-reviewer", "phase-auditor"),
    "warning record/in-turn",
  ],
]);
