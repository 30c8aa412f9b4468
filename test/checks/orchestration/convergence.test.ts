import { expect, test } from "vitest";
import { designed } from "../../support/fixtures/orchestration";

const CONVERGENCE = "Requirement Convergence";
const noPrd = (body: string | null) => designed().delete("prd").section("backend-design", CONVERGENCE, body);

test("a PRD with no success criteria", () => {
  expect(designed().section("prd", "Success Criteria", "TBD").problems()).toEqual([
    "error structure/sections",
  ]);
});

test("a PRD with no exclusions", () => {
  expect(designed().section("prd", "Out of Scope", null).problems()).toEqual(["error structure/sections"]);
});

test("no PRD, and no convergence", () => {
  expect(noPrd(null).problems()).toEqual(["error orchestration/convergence"]);
});

test("no PRD, and all three in the design", () => {
  expect(noPrd("- **结果**：可以下载\n- **非目标**：无\n- **未决问题**：无").problems()).toEqual([]);
});

test("no PRD, and no non-goals", () => {
  expect(noPrd("- Outcome: A download\n- Open questions: None").problems()).toEqual([
    "error orchestration/convergence",
  ]);
});

test("an outcome of none", () => {
  expect(noPrd("- Outcome: None\n- Non-Goals: None\n- Open questions: None").problems()).toEqual([
    "error orchestration/convergence",
  ]);
});

test("N/A that names no PRD", () => {
  expect(noPrd("N/A — covered by the PRD").problems()).toEqual(["error orchestration/convergence"]);
});

test("N/A that names a missing PRD", () => {
  expect(designed().delete("prd").problems()).toEqual(["error orchestration/links"]);
});

test("no open questions, even with a PRD", () => {
  expect(designed().edit("backend-design", "- **Open questions**: None\n", "").problems()).toEqual([
    "error orchestration/convergence",
  ]);
});

test("an older design keeps its non-goals elsewhere", () => {
  expect(
    noPrd(null).section("backend-design", "Non-Scope (explicitly not changing)", "- Paging").problems(),
  ).toEqual([]);
});
