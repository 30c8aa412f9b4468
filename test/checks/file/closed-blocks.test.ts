import { cases } from "../../support/cases";

cases([
  [
    "an open fence hides the sections after it, which are not reported",
    (run) => run.section("04", "Environment", "~~~\nNode 20"),
    "error file/closed-blocks",
  ],
  ["an open comment", (run) => run.section("05", "User Sign-Off", "<!-- later"), "error file/closed-blocks"],
  [
    "a longer fence holds a shorter one",
    (run) => run.section("04", "Environment", "````md\n```\n## Audit Verdict\nAudit: FAIL\n```\n````"),
  ],
]);
