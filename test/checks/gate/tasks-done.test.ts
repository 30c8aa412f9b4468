import { cases } from "../../support/cases";

cases([
  [
    "under a numbered marker in a gate",
    (run) => run.section("04", "Approval Gate", "1. [ ] Ask\n\nApproval: PASS"),
    "error gate/tasks-done",
  ],
  [
    "elsewhere, or in a code block, a box is no task",
    (run) =>
      run
        .section("04", "Environment", "- [ ] Windows")
        .section("04", "TODO", "- [X] Done\n\n```\n- [ ] Example\n```"),
  ],
]);
