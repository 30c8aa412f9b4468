import { expect, test } from "vitest";
import change, { PLAN, PROTOCOL } from "../../support/fixtures/relations";

test("a run that keeps to every relation has no findings", () => {
  expect(change().build().lint()).toMatchObject({ findings: [], unchecked: [], runs: [{ id: "export" }] });
});

test("an id in another spelling is the same id", () => {
  const { findings } = change().edit(PLAN, "After: T1\n", "After: T1\n- **T01**: Test it\n").build().lint();
  expect(findings).toMatchObject([
    { rule: "relations/unique-ids", line: 17, message: expect.stringContaining("line 9") },
  ]);
});

test("a summary table beside headings defines nothing twice", () => {
  const tasks = "| Id | Size |\n|---|---|\n| T1 | small |\n\n### T1: Write the rows\n\nCovers: REQ-1, REQ-2";
  expect(change().section(PLAN, "Tasks", tasks).problems()).toEqual([]);
});

test("a relation may be a warning", () => {
  const run = change().edit(PROTOCOL, "check: unique-ids", "check: unique-ids\n    severity: warning");
  expect(run.edit(PLAN, "After: T1\n", "After: T1\n- T2: Test it\n").problems()).toEqual([
    "warning relations/unique-ids",
  ]);
});
