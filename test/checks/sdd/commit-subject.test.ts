import { expect, test } from "vitest";
import planned, {
  CODE,
  commitTask,
  finish,
  implemented,
} from "../../support/fixtures/subagent-driven-development";

test.each([
  ["Add a greeting", ["error sdd/commit-subject"]],
  ["feature(greet): add", ["error sdd/commit-subject"]],
  ["feat(greet):add", ["error sdd/commit-subject"]],
  ["feat: add", ["warning sdd/commit-subject"]],
  ["feat(api)!: 问候", []],
])("%s", (subject, problems) => {
  expect(commitTask(planned().build(), 1, CODE[1], subject).problems()).toEqual(problems);
});

test("a commit of a task's files right after the plan needs no trailer to be judged", () => {
  expect(planned().build().write(CODE[1]).commit("stuff").problems()).toEqual(["error sdd/commit-subject"]);
});

test("the finishing commit", () => {
  expect(finish(implemented().build(), "Tidy up").problems()).toEqual(["error sdd/commit-subject"]);
});

test("a fix after the last task is judged in full once the change is finished", () => {
  const repo = implemented().build().write({ "src/greet.py": "a = 1\n" }).commit("oops");
  expect(repo.problems()).toEqual(["warning sdd/commit-subject"]);
  expect(finish(repo).problems()).toEqual(["error sdd/commit-subject"]);
});
