import { expect, test } from "vitest";
import { CODE, commitTask, finish } from "../../support/fixtures/subagent-driven-development";
import { journaled } from "../../support/fixtures/subagent-driven-development-journal";

const ERROR = ["error sdd/commit-approved"];

test("a task is committed before its review, and the commit is not recorded", () => {
  expect(commitTask(journaled("gated").repo, 1).problems()).toEqual(ERROR);
});

test("an approved task may be committed before the commit is recorded, but only as it was approved", () => {
  expect(commitTask(journaled("approved").repo, 1).problems()).toEqual([]);
  expect(
    commitTask(journaled("approved").repo, 1, { ...CODE[1], "src/greet.py": "a = 1\n" }).problems(),
  ).toEqual(ERROR);
});

test("code changes between the global review and finishing", () => {
  const { repo } = journaled("accepted");
  expect(finish(repo.write({ "src/greet.py": "a = 1\n" }).commit("fix(greet): more")).problems()).toEqual(
    ERROR,
  );
});

test.each([
  ["gated", {}, ERROR],
  ["approved", {}, []],
  ["approved", { "src/greet.py": "a = 1\n" }, ERROR],
] as const)("the staged code of a task that is %s, with the later edits %o", (stage, edits, problems) => {
  const { repo } = journaled(stage);
  repo.write(edits).git("add", "--all");
  expect(repo.problems({ staged: true })).toEqual(problems);
});

test("finishing is not recorded while the plan is there", () => {
  expect(() => journaled("accepted").record("finish", { option: "merge" })).toThrow("is still there");
});

test("other work on a task's files, before the task has begun, is not taken for it", () => {
  const controller = journaled("prepared");
  controller.repo.write({ "src/greet.py": "a = 1\n" }).commit("fix: something else");
  expect(controller.repo.problems()).toEqual([]);
  controller.dispatch().write(CODE[1]).result().gate().review().repo.git("add", "--all");
  expect(controller.repo.problems({ staged: true })).toEqual([]);
});

test("a finished change that is reverted whole is no longer judged", () => {
  const controller = journaled("accepted");
  finish(controller.repo);
  const repo = controller.record("finish", { option: "merge" }).repo.commit("docs(greet): close");
  expect(
    repo.remove("docs/changes").remove(".recursive/run").commit("revert(greet): all").problems(),
  ).toEqual([]);
});
