import { cases } from "../../support/cases";

cases([
  [
    "findings with no verdict",
    (run) => run.section("bundle", "Required Output", "- A list of findings"),
    "warning bundle/required-output",
  ],
  ["in Chinese", (run) => run.section("bundle", "Required Output", "- 发现和结论")],
]);
