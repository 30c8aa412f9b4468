import { expect, test } from "vitest";
import closedTask from "../../support/fixtures/handoff";
import { codeBoard, codeReview, design, qa, recordAll } from "../../support/fixtures/handoff-journal";
import planned, { finished, onBranch, PLAN } from "../../support/fixtures/journal";
import { after, small } from "../../support/fixtures/orchestration-flows";
import { ID } from "../../support/fixtures/orchestration-session";
import { CODE, finish } from "../../support/fixtures/subagent-driven-development";
import { journaled } from "../../support/fixtures/subagent-driven-development-journal";
import { record } from "../../support/journal";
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

const sinceStart = (repo: Repo) => repo.problems({ base: repo.git("rev-list", "--max-parents=0", "HEAD") });

test("code that was committed before the first task", () => {
  const controller = journaled("prepared");
  controller.repo.write({ "src/early.py": "a = 1\n" }).commit("feat(greet): early");
  for (const task of [1, 2]) controller.dispatch().write(CODE[task]).result().gate().review().commit(task);
  const repo = finish(controller.globalReview().repo);
  const errors = repo.lint({ base: repo.git("rev-list", "--max-parents=0", "HEAD") }).findings;
  expect(errors.map(({ rule, file }) => `${rule} ${file}`)).toEqual(["branch/code-unchanged src/early.py"]);
});

test("discarded work is taken out of the branch", () => {
  const { repo } = journaled("committed").record("finish", { option: "discard" });
  expect(new Set(sinceStart(repo.commit("docs(greet): give up")))).toEqual(new Set(ERROR));
  for (const path of Object.keys(CODE[1])) repo.remove(path);
  expect(sinceStart(repo.commit("revert(greet): give up"))).not.toContain(ERROR[0]);
});

test("small orchestrated work is held to its task, whatever is committed after it", () => {
  const { repo } = after(small, "committed");
  repo.write({ "src/extra.js": "1\n" }).commit().write({ "NOTES.md": "1\n" }).commit();
  record(repo, ID, "commit");
  record(repo, ID, "report", { status: "complete" });
  expect(sinceStart(repo.commit())).toEqual(ERROR);
});

test("a branch that removed its run and kept the code", () => {
  const repo = onBranch().build().remove(".recursive/run");
  expect(repo.commit().problems(base)).toEqual(["warning branch/run-required"]);
});

test("the base branch changes another line of a reviewed file", () => {
  const lines = (first: string, last: string) => ({
    "src/shared.js": `${first}\n${"//\n".repeat(9)}${last}\n`,
  });
  const repo = planned().set("src/shared.js", lines("a", "z")["src/shared.js"]).build();
  repo.git("switch", "--quiet", "--create", "work");
  finished({ build: () => repo.write(lines("b", "z")) });
  repo.git("switch", "--quiet", "main");
  repo.write(lines("a", "y")).commit().git("switch", "--quiet", "work");
  repo.git("merge", "--quiet", "--no-edit", "main");
  expect(repo.problems(base)).toEqual([]);
  repo.write(lines("c", "y")).git("commit", "--quiet", "--all", "--amend", "--no-edit");
  expect(repo.problems(base)).toEqual(ERROR);
});
