import { cases } from "../../support/cases";
import { withoutMemory } from "../../support/fixtures/recursive-mode";

cases(
  [
    ["at phase 8", (run) => run, "error memory/index-exists"],
    ["not before", (run) => run.stopAt("05")],
  ],
  withoutMemory,
);
