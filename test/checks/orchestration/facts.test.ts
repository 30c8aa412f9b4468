import { expect, test } from "vitest";
import { designed } from "../../support/fixtures/orchestration";

const ROW = "| F1 | Paging | preserve | The list still pages | src/orders.js:1 |";
const withRows = (rows: string) => designed().edit("backend-design", ROW, rows);

test("a design with no analysis of the codebase", () => {
  expect(designed().section("backend-design", "Existing Codebase Analysis", null).problems()).toEqual([
    "error structure/sections",
  ]);
});

test("an empty verification strategy", () => {
  expect(designed().section("backend-design", "Verification Strategy", "").problems()).toEqual([
    "error structure/sections",
  ]);
});

test("a fact twice", () => {
  expect(withRows(`${ROW}\n${ROW}`).problems()).toEqual(["error orchestration/facts"]);
});

test("an illegal disposition", () => {
  expect(withRows(ROW.replace("preserve", "keep")).findings()).toMatchObject([
    { rule: "orchestration/facts", line: 28, message: expect.stringContaining("`out-of-scope`") },
  ]);
});

test("no evidence", () => {
  expect(withRows("| F1 | Paging | `remove` | Unused |").problems()).toEqual(["error orchestration/facts"]);
});

test("a row that stands for no facts", () => {
  expect(withRows("| N/A (no analysis was given) | N/A | N/A | N/A | N/A |").problems()).toEqual([]);
});
