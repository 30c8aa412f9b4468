import { cases } from "../../support/cases";

cases([
  [
    "a file that does not exist",
    (run) => run.section("bundle", "Targeted Code References", "- `src/fetch.js`\n- `src/gone.js`"),
    "error bundle/code-references",
    "error record/covers-bundle",
  ],
  [
    "prose",
    (run) => run.section("bundle", "Targeted Code References", "- The new code"),
    "error bundle/code-references",
  ],
]);
