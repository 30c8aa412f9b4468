import { cases } from "../../support/cases";
import { withImplementers } from "../../support/fixtures/recursive-mode";

cases(
  [
    [
      "a file of another sub-phase",
      (run) => run.edit("02", "in `src/fetch.js`", "in `src/url.js`"),
      "warning delegation/sub-phases",
    ],
    [
      "a dependency between parallel sub-phases",
      (run) =>
        run
          .edit("02", "SP1: ", "SP1: in parallel; ")
          .edit("02", "SP2: ", "SP2: in parallel; depends on SP1; "),
      "warning delegation/sub-phases",
    ],
  ],
  withImplementers,
);
