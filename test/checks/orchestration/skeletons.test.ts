import { expect, test } from "vitest";
import { planned } from "../../support/fixtures/orchestration";

const later = `- [ ] **P2-T1: Add a limit**
  - Source: AC-001
  - Depends on: none
  - Executor lane: backend
  - Verification: test/export.fixture-e2e.test.js`;
const twoPhases = (task: string) =>
  planned().edit("plan", "## Completion", `### Phase 2: Limit\n\n${task}\n\n## Completion`);

test("a fixture-e2e skeleton in a phase with no UI", () => {
  expect(twoPhases(later).edit("plan", ", test/export.fixture-e2e.test.js", "").problems()).toEqual([
    "warning orchestration/vertical-phases",
    "warning orchestration/skeletons",
  ]);
});

test("a service-e2e skeleton before a service", () => {
  expect(
    twoPhases(later.replace(/test.export.*/, "npm test"))
      .set("skeleton", "// @lane: service-integration-e2e\n")
      .problems(),
  ).toEqual(["warning orchestration/skeletons", "warning orchestration/vertical-phases"]);
});
