import { cases } from "../../support/cases";
import { addendum } from "../../support/fixtures/recursive-mode";

cases([
  [
    "a control-plane document that does not exist",
    (run) => run.section("bundle", "Control-Plane Docs", "- `/.recursive/RULES.md`"),
    "error bundle/inputs",
  ],
  [
    "an addendum that is left out",
    (run) => run.stopAt("03.5").set("addenda/03-implementation-summary.addendum-01.md", addendum("- More")),
    "error addenda/cited",
    "error bundle/inputs",
  ],
]);
