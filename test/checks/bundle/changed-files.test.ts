import { cases } from "../../support/cases";

cases([
  ["none", (run) => run.section("bundle", "Changed Files Reviewed", "- none"), "error bundle/changed-files"],
  [
    "the template's heading, and later files too",
    (run) => run.edit("bundle", "## Changed Files Reviewed\n", "## Changed Files\n- `.recursive/STATE.md`"),
  ],
]);
