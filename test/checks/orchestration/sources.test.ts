import { expect, test } from "vitest";
import crossLayer, { planned } from "../../support/fixtures/orchestration";

test("a section that does not exist", () => {
  expect(planned().edit("plan", "§ Data Contract", "§ Data Contrast").findings()).toMatchObject([
    { rule: "orchestration/sources", line: 26, help: expect.stringContaining("Data Contract") },
  ]);
});

test("the same in a task file", () => {
  expect(crossLayer().edit("backend-task", "§ Data Contract", "§ Design Risks").problems()).toEqual([
    "error orchestration/sources",
  ]);
});

test("a document that does not exist", () => {
  expect(planned().edit("plan", "backend-design.md (§", "api-design.md (§").problems()).toEqual([
    "error orchestration/sources",
  ]);
});

test("several sections, and a document named without its path", () => {
  expect(
    planned()
      .edit("plan", "(§ Data Contract)", "(§ Design > Data Contract, § Acceptance Criteria); PRD § Goals")
      .problems(),
  ).toEqual([]);
});
