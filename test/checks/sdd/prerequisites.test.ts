import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

const SECTION = "Environment Prerequisites";
const problemsWith = (body: string | null) => planned().section("tasks.md", SECTION, body).problems();

test("no section", () => {
  expect(problemsWith(null)).toEqual(["error structure/sections"]);
});

test.each([
  "",
  "- **pytest**\n  - Verify: `pytest --version`",
  "- **pytest**\n  - 修复：`pip install pytest`",
  "- **pytest**\n  - Verify:\n  - Fix: `pip install pytest`",
  "- **pytest**: comes with `dev` / Fix: `pip install pytest`",
])("incomplete: %j", (body) => {
  expect(problemsWith(body)).toEqual(["error sdd/prerequisites"]);
});

test("not even the test runner", () => {
  expect(problemsWith("无")).toEqual(["warning sdd/prerequisites"]);
});

test("every spelling of a complete prerequisite", () => {
  const spellings = [
    "- **a**：`a --version` / 修复：`get a`",
    "- **b**（remark）：`b --version` / 修复 `get b`",
    "- **c**\n  - 验证：不适用\n  - 修复：不适用",
    "- **d**\n  - **Verify**: `d -v` (4 or later)\n  - **Suggested Fix:** see https://example.com/d",
    "**e**\n\n- Verify:\n  ```sh\n  e -v\n  ```\n- Fix: ask for it",
    "| Name | Verify | Fix |\n| --- | --- | --- |\n| f | `f -v` | `get f` |",
    "- 无其他依赖",
  ];
  expect(problemsWith(spellings.join("\n\n"))).toEqual([]);
});

test("the commands are never run", () => {
  const repo = planned()
    .section("tasks.md", SECTION, "- **a**\n  - Verify: `touch ran`\n  - Fix: `touch ran`")
    .build();
  expect([repo.problems(), repo.has("ran")]).toEqual([[], false]);
});

test("a task's own heading of that name is not the plan's section", () => {
  expect(planned().plan("### Task 2", "#### Prerequisites\n\n- a name\n\n### Task 2").problems()).toEqual([]);
});
