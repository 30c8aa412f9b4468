import { cases } from "../../support/cases";

cases([
  [
    "no prior evidence",
    (run) => run.edit("03.5", ", with `/.recursive/memory/skills/SKILLS.md` in mind", ""),
    "error review/cites-bundle-inputs",
  ],
  [
    "a changed file by its name alone",
    (run) => run.edit("03.5", "- `src/fetch.js`, `test/fetch.test.js` against", "- `fetch.js` against"),
  ],
]);
