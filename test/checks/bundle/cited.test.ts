import { cases } from "../../support/cases";

cases([
  ["a missing bundle is one finding", (run) => run.delete("bundle"), "error bundle/cited"],
  [
    "a bundle of another phase",
    (run) => run.edit("bundle", "03.5 Code Review", "04 Test Summary"),
    "error bundle/cited",
  ],
  [
    "in another phase, the field may say none",
    (run) => run.edit("04", "- Audit Inputs", "- Review Bundle Path: none\n- Audit Inputs"),
  ],
]);
