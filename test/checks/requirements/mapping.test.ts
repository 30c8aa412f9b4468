import { cases } from "../../support/cases";

cases([
  [
    "a merged item needs its reason",
    (run) => run.edit("02", "Coverage: direct", "Coverage: merged"),
    "error requirements/mapping",
  ],
  [
    "and may give it as a Merge Rationale",
    (run) => run.edit("02", "Coverage: direct", "Coverage: merged | Merge Rationale: One change serves both"),
  ],
]);
