import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

test("a plan with numbered steps and no task block", () => {
  const steps = "1. **Greet**（文件：src/greet.py）\n   - 操作：新建";
  expect(planned().section("tasks.md", "Tasks", steps).problems()).toEqual(["error sdd/tasks"]);
});

test.each(["Task 1: Say goodbye", "任务 T01：道别", "Task: Say goodbye"])(
  "the second task is headed %s",
  (heading) => {
    expect(planned().plan("Task 2: Say goodbye", heading).problems()).toEqual(["error sdd/tasks"]);
  },
);

test.each(["任务 T_SMOKE：道别", "Task 1.1 - Say goodbye", "T12a: Say goodbye", "✅ Task 7B Say goodbye"])(
  "%s is a task",
  (heading) => {
    const change = planned()
      .plan("Task 2: Say goodbye", heading)
      .plan(/\*\*Verification Criteria:\*\* The farewell.*/, "");
    expect(change.problems()).toEqual(["error sdd/task-tests"]);
  },
);

test("headings about tasks, and headings in code, are not tasks", () => {
  const extra =
    "## 任务依赖图\n\n```\n### Task 1: again\n```\n\n### 任务粒度说明\n\nSmall.\n\n### Task 1 notes\n\nNone.\n\n## Ratified";
  expect(planned().plan("## Ratified", extra).problems()).toEqual([]);
});

test.each(["###Task 2:", "###\u00a0Task 2:", "**任务 2：**"])("%j hides a task", (start) => {
  expect(planned().plan("### Task 2:", start).problems()).toEqual(["error sdd/tasks"]);
});
