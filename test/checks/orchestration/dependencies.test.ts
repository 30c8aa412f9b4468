import { expect, test } from "vitest";
import crossLayer, { planned } from "../../support/fixtures/orchestration";

test("a task that does not exist", () => {
  expect(crossLayer().edit("plan", "on**: P1-T1", "on**: P1-T7").findings()).toMatchObject([
    { rule: "orchestration/dependencies", line: 35, message: expect.stringContaining("P1-T7") },
  ]);
});

test("a cycle", () => {
  expect(planned().edit("plan", "on**: none", "on**: P1-T2").findings()).toMatchObject([
    { rule: "orchestration/dependencies", message: expect.stringContaining("P1-T1 → P1-T2 → P1-T1") },
  ]);
});

test("done before its dependency", () => {
  expect(planned().edit("plan", "[ ] **P1-T2", "[x] **P1-T2").problems()).toEqual([
    "error orchestration/dependencies",
  ]);
});

test("a remark names no dependency", () => {
  expect(planned().edit("plan", "on**: none", "on**: none (P1-T2 comes later)").problems()).toEqual([]);
});
