import { cases } from "../../support/cases";

cases([
  [
    "PASS and then FAIL",
    (run) => run.section("04", "Audit Verdict", "Audit: PASS\n\nAudit: FAIL"),
    "error gate/verdicts",
  ],
  [
    "only in a code block, a quote or a comment",
    (run) =>
      run.section("04", "Audit Verdict", "```\nAudit: PASS\n```\n\n> Audit: PASS\n\n<!--\nAudit: PASS\n-->"),
    "error gate/verdicts",
  ],
  [
    "above a rule, in bold, with a remark",
    (run) => run.section("04", "Audit Verdict", "**Audit: PASS** (second round)\n---"),
  ],
  [
    "a measurement is not a verdict",
    (run) => run.section("04", "Coverage Gate", "Coverage: PASS\n- Coverage: 94% of lines"),
  ],
  [
    "a draft that passes Coverage before its audit",
    (run) => run.stopAt("04", { draft: true }).edit("04", "Audit: PASS", "Audit: FAIL"),
    "error gate/verdicts",
  ],
]);
