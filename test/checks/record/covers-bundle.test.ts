import { cases } from "../../support/cases";
import { actionRecord } from "../../support/fixtures/recursive-mode";

cases([
  [
    "an upstream artifact that was not read",
    (run) => run.section("record", "Read", "- `00-requirements.md`\n- `/.recursive/memory/skills/SKILLS.md`"),
    "error record/covers-bundle",
  ],
  [
    "prior evidence that was not read",
    (run) => run.section("record", "Read", "- `00-requirements.md`\n- `02-to-be-plan.md`"),
    "warning record/covers-bundle",
  ],
  ["no bundle, and the same inputs itself", (run) => run.set("record", actionRecord({ bundle: "none" }))],
  [
    "no bundle, and no questions",
    (run) => run.set("record", actionRecord({ bundle: "none" }).replace("Does `get` meet R1?", "none")),
    "error record/covers-bundle",
  ],
]);
