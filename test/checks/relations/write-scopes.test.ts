import { expect, test } from "vitest";
import change, { PLAN } from "../../support/fixtures/relations";

const parallel = () => change().edit(PLAN, "After: T1", "After: none");

test.each(["src/csv.js", "`src/`", "src/*.js"])("%s overlaps a file that a parallel item writes", (files) => {
  expect(parallel().edit(PLAN, "src/csv.js", `README.md, ${files}`).problems()).toEqual([
    "error relations/write-scopes",
  ]);
});

test("parallel items with their own files", () => {
  expect(parallel().edit(PLAN, "src/csv.js", "src/rows.js").problems()).toEqual([]);
});

test("waiting through another item is a sequence too", () => {
  expect(change().edit(PLAN, "After: T1\n", "After: T3\n- T3: Review\n  - After: T1\n").problems()).toEqual(
    [],
  );
});
