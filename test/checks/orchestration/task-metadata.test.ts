import { expect, test } from "vitest";
import crossLayer, { PATHS } from "../../support/fixtures/orchestration";

test("another lane", () => {
  expect(crossLayer().edit("backend-task", "lane: backend", "lane: frontend").findings()).toMatchObject([
    { rule: "orchestration/task-metadata", line: 6 },
  ]);
});

test("other dependencies", () => {
  expect(
    crossLayer()
      .edit("frontend-task", /Dependencies: .*/, "Dependencies: none")
      .problems(),
  ).toEqual(["error orchestration/task-metadata"]);
});

test("a dependency given by its file", () => {
  expect(
    crossLayer()
      .edit("frontend-task", /P1-T1 .*/, PATHS["backend-task"])
      .problems(),
  ).toEqual([]);
});

test("another rollback boundary", () => {
  expect(
    crossLayer().edit("frontend-task", "boundary: The button", "boundary: Everything").problems(),
  ).toEqual(["error orchestration/task-metadata"]);
});

test("no rollback boundary, as in the later template", () => {
  expect(
    crossLayer()
      .edit("frontend-task", /- Rollback.*\n/, "")
      .problems(),
  ).toEqual([]);
});

test("a frontend task in a backend name", () => {
  expect(
    crossLayer()
      .delete("frontend-task")
      .set(PATHS["frontend-task"].replace("-frontend", ""), crossLayer().get("frontend-task"))
      .findings(),
  ).toMatchObject([
    { rule: "orchestration/task-metadata", help: expect.stringContaining("export-frontend-task-02.md") },
  ]);
});
