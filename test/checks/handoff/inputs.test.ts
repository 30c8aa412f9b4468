import { builtCases } from "../../support/cases";
import { handedOver } from "../../support/fixtures/handoff";

builtCases(
  [
    "10: a document that does not exist",
    () => handedOver().section("001", "Inputs", "- `docs/brief.md`"),
    "error handoff/inputs",
  ],
  [
    "10: code that does not exist",
    () => handedOver().section("001", "Inputs", "- `src/orders.js`"),
    "warning handoff/inputs",
  ],
  [
    "paths from the task, the handoff and a package",
    () =>
      handedOver().section(
        "001",
        "Inputs",
        "- [plan](../delivery-plan.md), `arch-design.md` and `export.js`",
      ),
  ],
  [
    "code that is deleted later",
    () => handedOver().section("001", "Inputs", "- `src/export.js`").build().remove("src").commit(),
  ],
);
