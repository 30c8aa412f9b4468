import { cases } from "../../support/cases";

cases([
  [
    "in a bundle",
    (run) => run.edit("bundle", "--name-only BASELINE", "--name-only 1a2b3c4d"),
    "error diff/same-baseline",
  ],
]);
