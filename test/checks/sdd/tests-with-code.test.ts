import { expect, test } from "vitest";
import planned, { CODE, commitTask } from "../../support/fixtures/subagent-driven-development";

const code = { "src/greet.py": CODE[1]["src/greet.py"] };
const tests = { "tests/test_greet.py": CODE[1]["tests/test_greet.py"] };

test("tests are added later", () => {
  expect(commitTask(commitTask(planned().build(), 1, code), 1, tests).problems()).toEqual([
    "error sdd/tests-with-code",
  ]);
});

test("tests are committed ahead", () => {
  expect(commitTask(planned().build(), 1, tests).problems()).toEqual(["warning sdd/tests-with-code"]);
});

test("the task says that it adds no tests", () => {
  const repo = planned().plan(", `tests/test_greet.py`", "（无测试文件）").build();
  expect(commitTask(repo, 1, code).problems()).toEqual(["warning sdd/tests-with-code"]);
});

test("tests inside the source file", () => {
  const repo = planned().plan("src/greet.py", "src/greet.rs").build();
  expect(
    commitTask(repo, 1, { "src/greet.rs": "fn greet() {}\n#[test]\nfn greets() {}\n" }).problems(),
  ).toEqual([]);
});
