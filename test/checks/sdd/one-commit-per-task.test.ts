import { expect, test } from "vitest";
import planned, { CODE, commitTask, implemented } from "../../support/fixtures/subagent-driven-development";

const both = (message: string) =>
  planned()
    .build()
    .write({ ...CODE[1], ...CODE[2] })
    .commit(message)
    .problems();

test("one commit for two tasks", () => {
  expect(both("feat(greet): both\n\nTask: greet/1, greet/2")).toEqual(["error sdd/one-commit-per-task"]);
  expect(both("feat(greet): both")).toEqual(["warning sdd/one-commit-per-task"]);
});

test("a trailer names no task of the plan", () => {
  expect(commitTask(planned().build(), 9, CODE[1]).problems()).toEqual(["error sdd/one-commit-per-task"]);
});

test("a second commit for a task is a fix only after the last task", () => {
  const fix = { "src/greet.py": "def greet(name):\n    return name\n" };
  expect(commitTask(commitTask(planned().build(), 1), 1, fix).problems()).toEqual([
    "warning sdd/one-commit-per-task",
  ]);
  expect(commitTask(implemented().build(), 1, fix).problems()).toEqual([]);
});
