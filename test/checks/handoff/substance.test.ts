import { builtCases } from "../../support/cases";
import { handedOver } from "../../support/fixtures/handoff";

builtCases(
  [
    "6: bare links",
    () => handedOver().section("001", "Conclusion", "See [the plan](../delivery-plan.md)"),
    "warning handoff/substance",
  ],
  [
    "6: a conclusion with no inputs",
    () => handedOver().section("001", "Inputs", "none"),
    "error structure/fields",
  ],
  [
    "6: a decision with no owner",
    () => handedOver().section("001", "Open points", "- 分隔符需要决策"),
    "warning handoff/substance",
  ],
  [
    "a decision with its owner",
    () => handedOver().section("001", "Open points", "- product-manager decides on the separator"),
  ],
);
