import { cases } from "../../support/cases";
import { addendum, sealed } from "../../support/fixtures/recursive-mode";

const NAME = "addenda/06-decisions-update.addendum-01.md";

cases([
  [
    "by each phase that reads it",
    (run) => run.set(NAME, addendum("- More")),
    "error addenda/cited",
    "error addenda/cited",
  ],
  [
    "not where it was locked after them",
    (run) => {
      run.lockTimes[NAME] = "2026-04-01T00:00:00Z";
      return run.set(NAME, addendum("- More"));
    },
  ],
  [
    "not where it was committed after them",
    (run) =>
      run
        .build()
        .write({ [run.pathOf(NAME)]: sealed(addendum("- More"), "2026-03-01T00:00:00Z").text })
        .commit(),
  ],
  [
    "an upstream gap is cited by its own phase alone",
    (run) =>
      run.set("addenda/04-test-summary.upstream-gap.02-to-be-plan.addendum-01.md", addendum("- A gap")),
    "error addenda/cited",
  ],
]);
