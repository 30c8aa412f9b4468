import { cases } from "../../support/cases";

cases([
  ["in Chinese", (run) => run.section("03", "Gaps Found", "无法验证 R1。"), "error audit/no-open-gaps"],
  [
    "a draft that honestly fails",
    (run) =>
      run
        .stopAt("03", { draft: true })
        .edit("03", /PASS/g, "FAIL")
        .section("03", "Gaps Found", "- R1 is untested."),
  ],
]);
