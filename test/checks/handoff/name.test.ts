import { builtCases } from "../../support/cases";
import { handedOver, inReview } from "../../support/fixtures/handoff";

builtCases(
  [
    "2: no number",
    () => handedOver().rename("001", "handoffs/tech-lead-to-backend-engineer.md"),
    "error handoff/name",
  ],
  ["2: outside the folder", () => handedOver().rename("001", "handoff.md"), "error handoff/name"],
  [
    "2: a number used twice",
    () => inReview().rename("002", "handoffs/001-backend-engineer-to-qa-engineer.md"),
    "error handoff/name",
  ],
  [
    "2: a gap",
    () => inReview().rename("002", "handoffs/003-backend-engineer-to-qa-engineer.md"),
    "warning handoff/name",
  ],
  [
    "2: numbers against dates",
    () => inReview().edit("002", "2026-04-05", "2026-04-01"),
    "error handoff/name",
  ],
  [
    "short role names, and a README beside them",
    () => inReview().rename("002", "handoffs/002-backend-to-qa.md").set("handoffs/README.md", "# Notes\n"),
  ],
);
