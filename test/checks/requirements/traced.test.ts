import { cases } from "../../support/cases";

cases([
  [
    "R1 is not found inside R12",
    (run) => run.section("05", "Traceability", "- R12 -> tried"),
    "error requirements/traced",
  ],
  ["a range names its ids", (run) => run.section("05", "Traceability", "- `R0`–`R4` -> tried")],
]);
