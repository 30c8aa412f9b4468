import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

const SPECIFICATION = /\*\*Test Specification:.*/;

test.each([
  [SPECIFICATION, ""],
  [SPECIFICATION, "**测试规格：** 无"],
  [/\*\*Verification Criteria:.*/, "**验证标准（GREEN 条件）：**"],
])("%s becomes %j", (from, to) => {
  expect(planned().plan(from, to).problems()).toEqual(["error sdd/task-tests"]);
});

test.each([
  "**RED 阶段**：\n- 无模块时失败",
  "**测试规格（M1：必须有 `RED`）：**\n\n```\ngreet('A') -> Hello, A\n```",
])("another spelling: %j", (text) => {
  expect(planned().plan(SPECIFICATION, text).problems()).toEqual([]);
});

test("a task on documents may add no tests", () => {
  const change = planned()
    .plan(/\*\*Files:.*/, "**Files:** `README.md`")
    .plan(SPECIFICATION, "**Test Specification:** none");
  expect(change.problems()).toEqual([]);
});

test("an open fence is one finding", () => {
  expect(planned().plan("**Test Specification:** A name gives a farewell", "```\n").problems()).toEqual([
    "error file/closed-blocks",
  ]);
});
