import { cases } from "../../support/cases";

cases([
  [
    "a new file after the review",
    (run) => run.stopAt("03.5").build().write({ "src/extra.js": "1\n" }).commit(),
    "error diff/code-unchanged",
  ],
  [
    "with no review, the test summary fixes the code",
    (run) =>
      run
        .stopAt("04")
        .delete("03.5")
        .delete("bundle")
        .delete("record")
        .build()
        .write({ "src/fetch.js": "1\n" }),
    "error diff/code-unchanged",
  ],
  ["before either, the code is free", (run) => run.stopAt("03").build().write({ "src/fetch.js": "1\n" })],
  [
    "another run's commit is not this run's change",
    (run) =>
      run
        .stopAt("03.5")
        .build()
        .write({ "src/other.js": "1\n", ".recursive/run/other/notes.md": "1\n" })
        .commit(),
  ],
]);
