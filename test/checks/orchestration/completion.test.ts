import { expect, test } from "vitest";
import crossLayer from "../../support/fixtures/orchestration";

test("the plan is declared complete with open tasks", () => {
  expect(crossLayer().edit("plan", "[ ] The cited", "[x] The cited").problems()).toEqual([
    "error orchestration/completion",
  ]);
});

test("a ticked task whose file has open criteria", () => {
  expect(crossLayer().edit("plan", "[ ] **P1-T1", "[x] **P1-T1").problems()).toEqual([
    "warning orchestration/completion",
  ]);
});
