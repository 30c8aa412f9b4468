import { builtCases } from "../../support/cases";
import closedTask, { inReview, returnedTwice } from "../../support/fixtures/handoff";

builtCases(
  ["a bug that is returned and fixed twice", () => returnedTwice()],
  [
    "47: the task moves on with no fix",
    () =>
      closedTask()
        .stopAt("launch-acceptance.md")
        .returnBug()
        .hand("qa-engineer", "devops-engineer", ["review", "release", "release-ready"]),
    "error handoff/returns",
  ],
  ["48: a third return", () => returnedTwice().returnBug(), "error handoff/returns"],
  [
    "48: three returns with no ids",
    () => inReview().returnBug("").fixBug("").returnBug("").fixBug("").returnBug(""),
    "warning handoff/returns",
  ],
  ["another bug", () => returnedTwice().returnBug("bug_id: B2\n")],
  [
    "a third return that is escalated",
    () =>
      returnedTwice()
        .returnBug()
        .hand(
          "qa-engineer",
          "tech-lead",
          ["review", "review", "blocked"],
          {},
          "bug_id: B1\nescalation_due: 2999-01-01\nescalation_fallback: Drop the export\n",
        ),
  ],
);
