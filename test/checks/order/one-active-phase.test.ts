import { cases } from "../../support/cases";

cases([
  [
    "two drafts",
    (run) => {
      run.stopAt("04", { draft: true }).drafts.add("03.5-code-review.md");
      return run;
    },
    "error order/one-active-phase",
  ],
  ["a missing phase is reported once", (run) => run.delete("05"), "error order/one-active-phase"],
  [
    "the two phase 0 files may be locked in either order",
    (run) => {
      run.stopAt("00-worktree.md").drafts.add("00-requirements.md");
      return run;
    },
  ],
  ["a run may wait between two phases", (run) => run.stopAt("02")],
]);
