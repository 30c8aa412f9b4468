import { cases } from "../../support/cases";

cases([
  [
    "the files, and neither the artifact nor the bundle",
    (run) => run.edit("03.5", ", `evidence/review-bundles/review.md`\n- Acc", "\n- Acc"),
    "error delegation/verified",
  ],
  [
    "a path that does not exist",
    (run) => run.edit("03.5", "Performed: `src", "Performed: `src/gone.js`, `src"),
    "error delegation/verified",
  ],
]);
