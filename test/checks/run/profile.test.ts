import { expect, test } from "vitest";
import validRun from "../../support/fixtures/recursive-mode";

const VERSION = "Workflow version: `recursive-mode-audit-v2`\n";

test("the valid run has no findings at all", () => {
  expect(validRun().build().lint()).toMatchObject({
    findings: [],
    unchecked: [],
    runs: [{ id: "add-retry", state: "closed" }],
  });
});

test("a mistyped version switches no rule off", () => {
  const run = validRun()
    .edit("00-requirements.md", "audit-v2", "audit-2")
    .section("03", "Gaps Found", "- R1 is untested.");
  expect(run.problems()).toEqual(["error run/profile", "error audit/no-open-gaps"]);
});

test("v1 is not asked for the sections of v2", () => {
  const run = validRun().edit("00-requirements.md", "audit-v2", "audit-v1");
  run
    .section("01", "Source Requirement Inventory", null)
    .section("02", "Requirement Mapping", null)
    .section("02", "Plan Drift Check", null);
  expect(run.problems()).toEqual([]);
});

test("memory-phase8 has no audit rules", () => {
  const run = validRun().edit("00-requirements.md", "recursive-mode-audit-v2", "memory-phase8");
  expect(run.section("03", "Audit Context", null).set("/src/extra.js", "1\n").problems()).toEqual([]);
});

test("with no version, a run that stops at phase 5 is legacy, and closed", () => {
  const { findings, runs } = validRun().edit("00-requirements.md", VERSION, "").stopAt("05").build().lint();
  expect(findings).toMatchObject([
    { rule: "run/profile", severity: "warning", message: expect.stringContaining("legacy") },
  ]);
  expect(runs[0].state).toBe("closed");
});

test("with no version, a run with phase 6 has to go on to phase 8", () => {
  const { findings, runs } = validRun().edit("00-requirements.md", VERSION, "").stopAt("06").build().lint();
  expect(findings[0].message).toContain("memory-phase8");
  expect(runs[0].state).toBe("open");
});
