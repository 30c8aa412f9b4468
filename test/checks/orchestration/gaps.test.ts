import { expect, test } from "vitest";
import { older } from "../../support/fixtures/orchestration";

const withGap = (notes: string) =>
  older().edit("plan", "| Phase 2 Task 1 | covered | |", `| | gap | ${notes} |`);

test("a gap with no justification", () => {
  expect(withGap("").problems()).toEqual(["error orchestration/gaps"]);
});

test("tasks began before a gap was confirmed", () => {
  expect(withGap("Needs production data").problems()).toEqual(["warning orchestration/gaps"]);
});

test("a gap in a plan that is still a draft", () => {
  expect(
    withGap("Needs production data").delete("docs/plans/tasks/20260302-feature-export-task-01.md").problems(),
  ).toEqual([]);
});

test("a confirmed gap", () => {
  expect(withGap("Needs production data; user confirmed").problems()).toEqual([]);
});

test("covered by a task that does not exist", () => {
  expect(older().edit("plan", "Phase 2 Task 1", "Phase 2 Task 4").problems()).toEqual([
    "error orchestration/gaps",
  ]);
});

test("covered by nothing", () => {
  expect(older().edit("plan", "Phase 2 Task 1", "").problems()).toEqual(["error orchestration/gaps"]);
});
