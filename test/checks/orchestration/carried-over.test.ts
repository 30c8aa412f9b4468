import { expect, test } from "vitest";
import { PATHS } from "../../support/fixtures/orchestration";
import { after, DESIGN, medium } from "../../support/fixtures/orchestration-flows";

test("a focus area with no row", () => {
  expect(after(medium, "designWritten").edit(DESIGN, "| F1 |", "| F2 |").repo.problems()).toEqual([
    "error orchestration/carried-over",
  ]);
});

test("a weak field that is no open question", () => {
  const convergence = { cost: { readiness: "weak-but-explicit" } };
  const session = after(medium, "analyzed").record("scale", { scale: "medium", convergence });
  for (const stage of Object.values(medium).slice(2, Object.keys(medium).indexOf("designVerified")))
    stage(session);
  expect(session.repo.problems()).toEqual(["error orchestration/carried-over"]);
  expect(session.edit(DESIGN, "questions**: None", "questions**: The cost").repo.problems()).toEqual([]);
});

test("a generated skeleton that the plan leaves out", () => {
  const session = after(medium, "designApproved").write({ [PATHS.skeleton]: "// AC: 1\n" });
  medium.planWritten(session.call("acceptance-test-generator", { generatedFiles: [PATHS.skeleton] }));
  expect(session.repo.problems()).toEqual(["error orchestration/carried-over"]);
});
