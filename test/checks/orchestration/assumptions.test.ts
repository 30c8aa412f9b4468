import { expect, test } from "vitest";
import { planned } from "../../support/fixtures/orchestration";

const assuming = (text: string) => planned().section("frontend-design", "Cross-Layer Assumptions", text);

test("no target", () => {
  expect(assuming("- The response names the file: headers were not verified").findings()).toMatchObject([
    { rule: "orchestration/assumptions", message: expect.stringContaining("has no verification target") },
  ]);
});

test("no reason", () => {
  expect(assuming("- The response names the file; verify at P1-T2").findings()).toMatchObject([
    { rule: "orchestration/assumptions", message: expect.stringContaining("has no reason.") },
  ]);
});

test("other spellings, and an escalation", () => {
  expect(
    assuming(
      "- 响应带有文件名：未经验证；验证位置：上报给用户\n- It is UTF-8\n  - Reason: the default\n  - **Verify at**: P1-T2",
    ).problems(),
  ).toEqual([]);
});

test("none", () => {
  expect(assuming("- None — every contract was verified").problems()).toEqual([]);
});
