import { expect, test } from "vitest";
import planned, {
  CODE,
  commitTask,
  ENGLISH_PLAN,
  PLAN,
} from "../../support/fixtures/subagent-driven-development";

test("a task is committed with no plan, and then before its plan", () => {
  const repo = commitTask(planned().delete("tasks.md").build(), 1);
  expect(repo.problems()).toEqual(["error sdd/plan-first"]);
  expect(repo.write({ [PLAN]: ENGLISH_PLAN }).problems()).toEqual(["error sdd/plan-first"]);
  expect(repo.commit("docs(greet): plan").problems()).toEqual(["error sdd/plan-first"]);
});

test("with no trailer, a file that the plan will create is the only sign", () => {
  const repo = planned().delete("tasks.md").build().write(CODE[1]).commit("feat(greet): greet");
  expect(
    repo
      .write({ [PLAN]: ENGLISH_PLAN })
      .commit()
      .problems(),
  ).toEqual(["warning sdd/plan-first"]);
});

test("a plan that git ignores has no order", () => {
  const repo = planned()
    .delete("tasks.md")
    .build()
    .write({ ".gitignore": "tasks.md\n", [PLAN]: ENGLISH_PLAN })
    .commit();
  expect(commitTask(repo, 1).problems()).toEqual([]);
  expect(repo.lint().notes.join()).toContain("git ignores its plan");
});
