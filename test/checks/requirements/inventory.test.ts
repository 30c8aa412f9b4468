import { cases } from "../../support/cases";

cases([
  ["an unknown disposition", (run) => run.edit("01", "in-scope", "wanted"), "error requirements/inventory"],
  [
    "a further id has to be mapped and traced",
    (run) =>
      run
        .stopAt("01")
        .edit(
          "01",
          "Disposition: in-scope",
          "Disposition: in-scope\n- SRC-001 | Source Quote: No new dependency | Summary: Add nothing | Disposition: constraint",
        ),
    "error requirements/status",
    "error requirements/traced",
  ],
]);
