import { expect, test } from "vitest";
import crossLayer, { designed, PATHS } from "../../support/fixtures/orchestration";

test("an illegal status is one finding", () => {
  expect(crossLayer().edit("adr", "Accepted", "Approved").findings()).toMatchObject([
    { rule: "orchestration/adr-status", file: PATHS.adr, line: 5 },
  ]);
});

test("no status", () => {
  expect(crossLayer().section("adr", "Status", null).problems()).toEqual(["error orchestration/adr-status"]);
});

test("the list of choices is no status", () => {
  expect(crossLayer().edit("adr", "Accepted", "Proposed | Accepted").problems()).toEqual([
    "error orchestration/adr-status",
  ]);
});

test("an ADR of no run", () => {
  expect(
    designed().set("docs/adr/ADR-0002-cache.md", "# ADR-0002\n\n## Status\n\nMaybe\n").problems(),
  ).toEqual(["error orchestration/adr-status"]);
});

test.each([
  "## ステータス\n\n**Accepted** (2026-03-01)",
  "## 状态\n\nAccepted\n\n由用户决定。",
  "- Status: accepted on 1 March",
])("%j is a status", (status) => {
  expect(designed().edit("adr", "## Status\n\nAccepted", status).problems()).toEqual([]);
});
