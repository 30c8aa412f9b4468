import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

test.each([
  ["", "error"],
  ["**审查要求：** 无需审查，改动小", "error"],
  ["**审查要求：** 与任务 2 合并审查", "warning"],
  ["**Review Requirements:** code-quality-reviewer", "warning"],
  ["**审查要求：** code-quality-reviewer（不派 python-reviewer）", "warning"],
])("the review line %j", (line, severity) => {
  expect(
    planned()
      .plan(/\*\*Review Requirements:.*/, line)
      .problems(),
  ).toEqual([`${severity} sdd/task-review`]);
});

test("a shared test step", () => {
  expect(planned().plan("Say goodbye", "统一测试").problems()).toEqual(["warning sdd/task-review"]);
});

test("TypeScript calls for its reviewer", () => {
  expect(planned().plan("src/greet.py", "src/greet.ts").problems()).toEqual(["warning sdd/task-review"]);
});
