import { expect, test } from "vitest";
import crossLayer, { PATHS } from "../../support/fixtures/orchestration";

test("a task with no file", () => {
  expect(crossLayer().delete("frontend-task").findings()).toMatchObject([
    { rule: "orchestration/task-files", file: PATHS.plan, line: 32 },
  ]);
});

test("a file for no task is one finding", () => {
  expect(crossLayer().edit("frontend-task", "Task: P1-T2", "Task: P1-T3").findings()).toMatchObject([
    { rule: "orchestration/task-files", line: 4, help: expect.stringContaining("P1-T2") },
  ]);
});

test("two files for one task", () => {
  expect(crossLayer().edit("frontend-task", "Task: P1-T2", "Task: P1-T1").problems()).toEqual([
    "error orchestration/task-files",
  ]);
});

test("a file that names no task", () => {
  expect(
    crossLayer()
      .edit("frontend-task", /- Source.*\n/, "")
      .problems(),
  ).toEqual(["error orchestration/task-files"]);
});

test("files whose plan is gone", () => {
  expect(crossLayer().delete("plan").problems()).toEqual(["error orchestration/task-files"]);
});

test("add-on tasks, overviews and checklists are no plan tasks", () => {
  expect(
    crossLayer()
      .set(
        "docs/plans/tasks/integration-tests-export-task-01.md",
        "- Source Work Plan Task: N/A — added tests\n",
      )
      .set("docs/plans/tasks/_overview-20260302-feature-export.md", "# Overview\n")
      .set("docs/plans/tasks/20260302-feature-export-phase1-completion.md", "# Phase 1\n")
      .problems(),
  ).toEqual([]);
});
