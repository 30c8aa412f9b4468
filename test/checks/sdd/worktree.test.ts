import { expect, test } from "vitest";
import planned, { commitTask, finish } from "../../support/fixtures/subagent-driven-development";
import { Repo } from "../../support/repo";

const WORKTREE = ".claude/worktrees/greet";
const WARNING = ["warning sdd/worktree"];
function withWorktree() {
  const repo = planned().build().write({ ".gitignore": ".claude/worktrees/\n" }).commit();
  repo.git("worktree", "add", "-qb", "feat/greet", WORKTREE);
  return { repo, inside: new Repo(`${repo.root}/${WORKTREE}`) };
}

test("a task is done beside the change's worktree", () => {
  expect(commitTask(withWorktree().repo, 1).problems()).toEqual(WARNING);
});

test("the worktree outlives the merge", () => {
  const { repo, inside } = withWorktree();
  expect(finish(commitTask(commitTask(inside, 1), 2)).problems()).toEqual([]);
  repo.git("merge", "-q", "feat/greet");
  expect(repo.problems()).toEqual(WARNING);
  repo.git("worktree", "remove", WORKTREE);
  expect(repo.problems()).toEqual([]);
});
