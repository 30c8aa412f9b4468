import { cases } from "../../support/cases";

cases([
  [
    "a mention in prose defines nothing",
    (run) =>
      run.edit("00-requirements.md", "once more.", "once more.\n\nR2 of the last run is not affected."),
  ],
  [
    "an item may define several ids",
    (run) => run.stopAt("01").edit("00-requirements.md", "### R1 Retry", "- `R1`, `R2`-`R3`: retries"),
    "error requirements/inventory",
    "error requirements/traced",
  ],
  [
    "an id that is defined twice",
    (run) => run.edit("00-requirements.md", "once more.", "once more.\n\n### R1 Again"),
    "warning requirements/defined",
  ],
]);
