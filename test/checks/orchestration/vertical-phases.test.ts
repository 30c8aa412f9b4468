import { expect, test } from "vitest";
import { planned } from "../../support/fixtures/orchestration";

test("a phase for each layer", () => {
  expect(planned().edit("plan", "- [ ] **P1-T2", "### Phase 2: Button\n\n- [ ] **P2-T1").problems()).toEqual([
    "warning orchestration/vertical-phases",
    "warning orchestration/vertical-phases",
  ]);
});
