import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

test.each([
  ["none (Task 2 uses it)", "T1", 0],
  ["Task 2", "无", 1],
  ["none", "任务 9", 1],
  ["Task 2", "Task 1", 1],
])("the tasks depend on %s and %s", (first, second, count) => {
  const change = planned()
    .plan("by name\n", `by name\n\n**Depends On:** ${first}\n`)
    .plan("goodbye\n", `goodbye\n\n**依赖**：${second}\n`);
  expect(change.problems()).toEqual(Array(count).fill("warning sdd/dependencies"));
});
