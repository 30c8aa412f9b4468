import { cases } from "../../support/cases";
import { withMemory } from "../../support/fixtures/recursive-mode";

const MEMORY = ".recursive/memory/domains/http.md";

cases(
  [
    ["a current document that is not named", (run) => run, "warning memory/affected-named"],
    [
      "a stale one need not be",
      (run) => {
        run.base[MEMORY] = run.base[MEMORY].replace("CURRENT", "STALE");
        return run;
      },
    ],
    [
      "a document's own fields are checked",
      (run) => {
        run.base[MEMORY] = run.base[MEMORY].replace("CURRENT", "FRESH");
        return run;
      },
      "error structure/fields",
    ],
  ],
  withMemory,
);
