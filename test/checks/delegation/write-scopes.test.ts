import { cases } from "../../support/cases";
import { withImplementers } from "../../support/fixtures/recursive-mode";

const overlapping = (run) =>
  run
    .section("subagents/sp2.md", "Modified", "- `src/fetch.js`\n- `test/fetch.test.js`")
    .edit("02", "in `src/fetch.js`", "in `src/fetch.js` and `test/`");

cases(
  [
    ["parallel unless shown otherwise", (run) => overlapping(run), "error delegation/write-scopes"],
    [
      "in sequence by the plan",
      (run) => overlapping(run).edit("02", "- SP2: the retry", "- SP2: after SP1, the retry"),
    ],
    [
      "in sequence by the record",
      (run) => overlapping(run).edit("subagents/sp2.md", "Implement SP2", "Implement SP2, after SP1"),
    ],
    ["a repair", (run) => overlapping(run).edit("subagents/sp2.md", "Implement SP2", "Repair SP2")],
  ],
  withImplementers,
);
