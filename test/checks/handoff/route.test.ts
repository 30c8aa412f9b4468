import { builtCases } from "../../support/cases";
import { planned, READY } from "../../support/fixtures/handoff";

builtCases(
  [
    "9: a pair that is not listed",
    () => planned().hand("product-manager", "backend-engineer", READY),
    "error handoff/route",
  ],
  [
    "9: a pair at another stage",
    () => planned().hand("tech-lead", "qa-engineer", READY),
    "error handoff/route",
  ],
  ["a pair that the role files allow", () => planned().hand("architect", "backend-engineer", READY)],
);
