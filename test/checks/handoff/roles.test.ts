import { builtCases } from "../../support/cases";
import { handedOver, planned, READY } from "../../support/fixtures/handoff";

builtCases(
  [
    "8: an unknown receiver",
    () => handedOver().edit("001", "accepted_by: backend-engineer", "accepted_by: intern"),
    "error handoff/roles",
  ],
  [
    "8: another sender than the name gives",
    () => handedOver().edit("001", "role: tech-lead", "role: architect"),
    "error handoff/roles",
  ],
  [
    "8: another next role",
    () => handedOver().section("001", "Next role", "qa-engineer tests it."),
    "error handoff/roles",
  ],
  [
    "51: a specialist accepts",
    () => planned().hand("tech-lead", "code-reviewer", READY),
    "error handoff/roles",
  ],
  [
    "51: a specialist sends",
    () => planned().hand("planner", "backend-engineer", READY),
    "error handoff/roles",
  ],
  [
    "a remark that names another role",
    () =>
      handedOver().edit(
        "001",
        "accepted_by: backend-engineer",
        "accepted_by: backend-engineer (with frontend)",
      ),
  ],
);
