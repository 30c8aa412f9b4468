import { cases } from "../../support/cases";

cases([
  [
    "a person signs with a name and a date",
    (run) => run.edit("05", "Mode: agent-operated", "Mode: human"),
    "error structure/fields",
    "error structure/fields",
  ],
  [
    "and then needs no evidence",
    (run) =>
      run
        .edit("05", "Mode: agent-operated", "Mode: human")
        .section("05", "Evidence and Artifacts", "- none")
        .section("05", "User Sign-Off", "- Approved by: the owner\n- Date: 2026-03-02"),
  ],
  [
    "hybrid needs both",
    (run) =>
      run
        .edit("05", "Mode: agent-operated", "Mode: hybrid")
        .section("05", "Evidence and Artifacts", "- none")
        .section("05", "User Sign-Off", "- Approved by: the owner\n- Date: 2026-03-02"),
    "error evidence/qa",
  ],
]);
