import { expect, test } from "vitest";
import change, { PLAN, SPEC } from "../../support/fixtures/relations";

test("an id that is not defined", () => {
  expect(change().edit(PLAN, "REQ-2", "REQ-2, REQ-20").build().lint().findings).toMatchObject([
    { rule: "relations/references", file: PLAN, line: 14, message: expect.stringContaining("REQ-20") },
  ]);
});

test("an item that nothing refers to", () => {
  expect(change().edit(PLAN, "REQ-2", "REQ-1").build().lint().findings).toMatchObject([
    { rule: "relations/references", file: SPEC, line: 4 },
  ]);
});

test("references in a column, and under a label", () => {
  const table = "| Id | Covers |\n|---|---|\n| T1 | req 1, REQ-02 |";
  expect(change().section(PLAN, "Tasks", table).problems()).toEqual([]);
  expect(change().edit(PLAN, "Covers: REQ-2", "Covers:\n    - REQ-2").problems()).toEqual([]);
});

test("nothing is asked of a document that is not written yet", () => {
  expect(change().delete(PLAN).problems()).toEqual([]);
});

test("a path that does not exist", () => {
  expect(change().edit(PLAN, "(spec.md)", "(specs.md)").problems()).toEqual(["error relations/references"]);
  expect(change().edit(PLAN, "(spec.md)", "(changes/export/spec.md#export)").problems()).toEqual([]);
});
