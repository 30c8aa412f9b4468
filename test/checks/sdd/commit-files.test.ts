import { expect, test } from "vitest";
import planned, {
  CODE,
  commitTask,
  ENGLISH_PLAN,
  PLAN,
} from "../../support/fixtures/subagent-driven-development";

const ERROR = ["error sdd/commit-files"];

test("an undeclared file, until the plan declares it", () => {
  const repo = commitTask(planned().build(), 1, { ...CODE[1], "README.md": "Hello\n" });
  expect(repo.problems()).toEqual(ERROR);
  expect(repo.edit(PLAN, "`src/greet.py`", "`src/greet.py`, `README.md`").problems()).toEqual([]);
});

test("more than three files under a pattern", () => {
  const repo = planned().plan("`src/greet.py`", "`src/*.py`").build();
  commitTask(repo, 1, { ...CODE[1], "src/a.py": "a = 1\n", "src/b.py": "b = 1\n" });
  expect(repo.problems()).toEqual(["error sdd/commit-files", "warning sdd/task-files"]);
});

test("lock files and the plan do not count", () => {
  const files = {
    ...CODE[1],
    "uv.lock": "1\n",
    "web/package-lock.json": "{}",
    [PLAN]: `${ENGLISH_PLAN}\n## Notes\n\nDone.\n`,
  };
  expect(commitTask(planned().build(), 1, files).problems()).toEqual([]);
});
