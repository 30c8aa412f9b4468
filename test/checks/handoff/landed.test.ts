import { builtCases } from "../../support/cases";
import { TASK } from "../../support/fixtures/handoff";
import { reviewed } from "../../support/fixtures/handoff-journal";

builtCases(
  [
    "50: the conclusion is taken out",
    () => reviewed().build().edit(`${TASK}/execute-log.md`, "code-reviewer read the diff, and ", ""),
    "error handoff/landed",
  ],
  [
    "50: the heading is taken out",
    () => reviewed().build().edit(`${TASK}/execute-log.md`, "## Review", "## Notes"),
    "error handoff/landed",
  ],
);
