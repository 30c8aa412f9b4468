import { expect, test } from "vitest";
import planned, { CODE, commitTask, finish } from "../../support/fixtures/subagent-driven-development";

const ERROR = ["error sdd/task-order"];

test("a task is skipped, and then made up for", () => {
  const repo = commitTask(planned().build(), 2);
  expect(repo.problems()).toEqual(ERROR);
  expect(commitTask(repo, 1).problems()).toEqual(ERROR);
});

test("two tasks on parallel branches", () => {
  const repo = commitTask(planned().build(), 1);
  repo.git("checkout", "-qb", "side", "HEAD~");
  commitTask(repo, 2).git("merge", "-q", "--no-edit", "main");
  expect(repo.problems()).toEqual(ERROR);
});

test("finishing with a task left, unless the change is abandoned", () => {
  expect(finish(commitTask(planned().build(), 1)).problems()).toEqual(ERROR);
  expect(finish(commitTask(planned().build(), 1), "docs(greet): mark greet as abandoned").problems()).toEqual(
    [],
  );
});

test("a link by subject gives a warning", () => {
  const repo = planned()
    .build()
    .write(CODE[2])
    .commit("feat(app): T2 part")
    .write(CODE[1])
    .commit("feat(app): T1 greet");
  expect(repo.problems()).toEqual(["warning sdd/task-order"]);
});
