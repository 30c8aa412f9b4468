import { expect, test } from "vitest";
import closedTask from "../../support/fixtures/handoff";
import { codeBoard, codeReview, design, qa, recordAll } from "../../support/fixtures/handoff-journal";
import { onBranch, PLAN } from "../../support/fixtures/journal";
import { finish } from "../../support/fixtures/subagent-driven-development";
import { journaled } from "../../support/fixtures/subagent-driven-development-journal";
import type { Repo } from "../../support/repo";

const base = { base: "main" };
const ERROR = ["error branch/code-unchanged"];

function withMainAhead(repo: Repo) {
  repo.git("switch", "--quiet", "main");
  repo.write({ "src/other.js": "1\n" }).commit();
  repo.git("switch", "--quiet", "work");
  return repo;
}

test("code that is added or deleted after the review", () => {
  expect(onBranch().build().write({ "src/extra.js": "1\n" }).commit().problems(base)).toEqual(ERROR);
  expect(onBranch().build().remove("src/login.js").commit().problems(base)).toEqual(ERROR);
});

test("a change that was undone again", () => {
  const repo = onBranch().build().write({ "src/extra.js": "1\n" }).commit();
  expect(repo.write({ "notes.md": "1\n" }).remove("src/extra.js").commit().problems(base)).toEqual([]);
});

test.each([["merge", "--no-edit"], ["rebase"]])("the base branch comes in by a %s", (...command) => {
  const repo = withMainAhead(onBranch().build());
  repo.git(...command, "--quiet", "main");
  expect(repo.problems(base)).toEqual([]);
  expect(repo.lint(base).notes.join().includes("very files")).toBe(command[0] === "rebase");
  expect(repo.write({ "src/login.js": "1\n" }).commit().problems(base)).toEqual(ERROR);
});

test("a later branch that only touches a merged run is not held to its review", () => {
  const repo = onBranch().build();
  repo.git("branch", "--force", "main");
  repo.write({ "src/login.js": "1\n" }).edit(PLAN, "Add", "Build").commit();
  expect(repo.problems(base)).toEqual([]);
  expect(repo.lint(base).notes.join()).toContain("was not compared");
});

test("subagent-driven development is held to its global review", () => {
  const { repo } = journaled("accepted");
  finish(repo);
  const start = { base: repo.git("rev-list", "--max-parents=0", "HEAD") };
  expect(repo.problems(start)).toEqual([]);
  expect(repo.write({ "src/greet.py": "a = 1\n" }).commit("fix(greet): more").problems(start)).toEqual(ERROR);
});

test("a handoff task may be merged once QA has passed it, as it was passed", () => {
  const repo = closedTask().stopAt("launch-acceptance.md").build();
  repo.git("switch", "--quiet", "--create", "work");
  recordAll(repo.write({ "src/export.js": "1\n" }), design(), codeReview(), codeBoard()).commit();
  expect(repo.problems(base)).toContain("error branch/runs-closed");
  expect(recordAll(repo, qa()).commit().problems(base)).toEqual([]);
  expect(repo.write({ "src/export.js": "2\n" }).commit().problems(base)).toEqual(ERROR);
});
