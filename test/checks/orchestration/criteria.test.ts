import { expect, test } from "vitest";
import crossLayer, { older, PATHS, planned } from "../../support/fixtures/orchestration";

test("a criterion that no task covers", () => {
  expect(planned().edit("plan", "AC-001, AC-002", "AC-001").findings()).toMatchObject([
    {
      rule: "orchestration/criteria",
      severity: "error",
      line: 8,
      message: expect.stringContaining("`AC-002`"),
    },
  ]);
});

test("a cited id that does not exist", () => {
  expect(planned().edit("plan", "AC-003", "AC-003, AC-030").findings()).toMatchObject([
    { rule: "orchestration/criteria", line: 33, message: expect.stringContaining("AC-030") },
  ]);
});

test.each(["AC-001 through AC-002", "AC-001–002", "AC-001/002", "AC1、AC2", "`AC-001`〜`AC-002`"])(
  "%s covers both",
  (ids) => {
    expect(planned().edit("plan", "AC-001, AC-002", ids).problems()).toEqual([]);
  },
);

test("a group covers its members", () => {
  expect(
    planned().edit("backend-design", "AC-002", "AC-001.2").edit("plan", ", AC-002", "").problems(),
  ).toEqual([]);
});

test("in an older plan it is a warning", () => {
  expect(older().edit("plan", " through AC-002", "").problems()).toEqual(["warning orchestration/criteria"]);
});

test("a finished plan is held against the design of its time", () => {
  expect(
    crossLayer()
      .finished()
      .build()
      .edit(PATHS["backend-design"], "**AC-002**", "**AC-009**")
      .commit()
      .problems(),
  ).toEqual([]);
});
