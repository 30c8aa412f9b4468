import { expect, test } from "vitest";
import crossLayer, { planned } from "../../support/fixtures/orchestration";

test.each(["fullstack", "backend|frontend", "backend, frontend", ""])("%j is not one lane", (lane) => {
  expect(crossLayer().edit("plan", "lane**: backend", `lane**: ${lane}`).problems()).toEqual([
    "error orchestration/tasks",
  ]);
});

test("no lane", () => {
  expect(crossLayer().edit("plan", "  - **Executor lane**: backend\n", "").findings()).toMatchObject([
    { rule: "orchestration/tasks", line: 25, message: expect.stringContaining("lacks `Executor lane`") },
  ]);
});

test("a lane with a remark", () => {
  expect(
    crossLayer().edit("plan", "lane**: backend", "lane**: `backend` (no frontend work)").problems(),
  ).toEqual([]);
});

test("an id twice", () => {
  expect(
    planned().edit("plan", "P1-T2:", "P1-T1:").edit("plan", "on**: P1-T1", "on**: none").problems(),
  ).toEqual(["error orchestration/tasks"]);
});

test("a task that lost its id", () => {
  expect(planned().edit("plan", "P1-T2: ", "").edit("plan", "AC-002", "AC-002, AC-003").problems()).toEqual([
    "error orchestration/tasks",
  ]);
});

test("no tasks at all", () => {
  expect(
    planned()
      .section("plan", "Implementation Phases", "Later.")
      .section("plan", "Completion Criteria", "Later.")
      .problems(),
  ).toEqual(["error orchestration/tasks"]);
});
