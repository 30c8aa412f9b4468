import { cases } from "../../support/cases";
import { addendum } from "../../support/fixtures/recursive-mode";

cases([
  [
    "a near miss of a phase's name",
    (run) => run.stopAt("03").set("03.5-codereview.md", "Notes\n"),
    "warning run/file-names",
  ],
  [
    "an addendum with a topic is well named",
    (run) => run.set("addenda/08-memory-impact.more.words.addendum-01.md", addendum("- More")),
  ],
  ["a run with no files", (run) => run.set("/.recursive/run/empty/.gitkeep", ""), "warning run/file-names"],
]);
