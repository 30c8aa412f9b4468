import { cases } from "../../support/cases";
import { withImplementers } from "../../support/fixtures/recursive-mode";

cases(
  [
    [
      "an implementer that is not listed",
      (run) => run.edit("03", ", `subagents/sp2.md`", ""),
      "error delegation/records-listed",
    ],
    ["a missing record is one finding", (run) => run.delete("record"), "error delegation/records-listed"],
    [
      "free text, although there are records",
      (run) => run.section("03", "Subagent Contribution Verification", "- No subagent took part."),
      "error structure/fields",
    ],
  ],
  withImplementers,
);
