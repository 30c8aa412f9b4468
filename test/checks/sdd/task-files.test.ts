import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

const problemsWith = (line: string) =>
  planned()
    .plan(/\*\*Files:.*/, line)
    .problems();

test.each([
  "",
  "**Files:** none",
  "**文件：**\n**新建：** `a.py`：甲；`b.py`：乙\n**修改：** `c.py`\n**测试文件：** `test_a.py`",
  "**文件：** 新建 `src/a.py` / `b.py` / `c.py`；修改 `Makefile`",
  "**Files:** src/a.py, src/b.py, src/c.py, go.mod",
  "**文件：** 新建src/a.py、src/b.py，修改src/c.py、README.md",
  "**Files:** modify:\n- `a.py`\n- `b.py`\n\n- `c.py`\n- `.gitignore`",
])("not one to three files: %j", (line) => {
  expect(problemsWith(line)).toEqual(["error sdd/task-files"]);
});

test.each(["`src/**/*.py`", "`src/`", "all `.py` files", "`git mv src/a src/b`", "the usual ones"])(
  "%s cannot be counted",
  (value) => {
    expect(problemsWith(`**Files:** ${value}`)).toEqual(["warning sdd/task-files"]);
  },
);

test.each([
  "**Files:** `a.py`, `b.py`, `pyproject.toml` + `uv.lock`",
  "**文件**：修改 `a.py`（参考 `x.py`）、`b.py` 的 `Settings.load`、`c.py`；不修改 `d.py`",
  "- Files:\n  - `a.py`: calls `x.py`\n  - `app/(auth)/b.py`\n  - `c.py`",
  "#### Files\n\n- `a.py`",
  "| Files | `a.py`, `b.py` |",
  "**Files:** `a.py`, `b.py`, `c.py`\n\nThis is like `x.py`.",
])("three files at most: %j", (line) => {
  expect(problemsWith(line)).toEqual([]);
});
