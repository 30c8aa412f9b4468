import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import planned, {
  ARCHIVE,
  CHANGE,
  CHINESE_PLAN,
  CODE,
  commitTask,
  ENGLISH_PLAN,
  finish,
  implemented,
  PLAN,
} from "../support/fixtures/subagent-driven-development";
import { openRun } from "../support/journal";
import { PROJECT, type Repo } from "../support/repo";

const OLDER = "/docs/plans/greet.md";
const CARELESS = { "src/greet.py": "breakpoint()\n", "src/other.py": "print(1)\n" };
const runsOf = (repo: Repo) => repo.lint().runs.map(({ id, state }) => `${id} ${state}`);
const bare = () => planned().delete("tasks.md").delete("proposal.md").delete("specs.md").delete("design.md");

test.each([ENGLISH_PLAN, CHINESE_PLAN])("a sound change passes at every stage, and for good (%#)", (plan) => {
  const repo = planned().set("tasks.md", plan).build();
  const stages = [
    () => repo,
    () => commitTask(repo, 1),
    () => commitTask(repo, 2),
    () => finish(repo),
    () => repo.write(CARELESS).commit("T1 wip"),
    () => repo.remove(ARCHIVE).commit("Clear the archive"),
  ];
  expect(stages.map((stage) => stage().problems())).toEqual(stages.map(() => []));
  expect(runsOf(repo)).toEqual(["greet closed"]);
});

test("an older plan that stays is not blamed for later work on its files", () => {
  const repo = bare().set(OLDER, CHINESE_PLAN).build();
  repo.write(CODE[1]).commit("feat(app): greet").write(CODE[2]).commit("feat(app): part");
  expect(repo.write(CARELESS).commit("T1 wip").problems()).toEqual([]);
  expect(repo.lint().notes.join()).toContain("2 tasks matched a commit only by subject or files");
  expect(repo.remove(OLDER).commit("Clear old plans").problems()).toEqual([]);
  expect(runsOf(repo)).toEqual(["greet closed"]);
});

test("a finished change is checked from history", () => {
  const repo = finish(
    implemented()
      .plan(/\*\*Review Requirements:.*/, "")
      .build(),
  );
  expect(repo.lint().findings.map(({ rule, file, line }) => [rule, file, line])).toEqual([
    ["sdd/task-review", PLAN, 15],
  ]);
});

test.each([
  ["HEAD~3", "is a squash of 2 tasks"],
  ["HEAD~4", "its plan is not in the history"],
])("a branch from %s is squashed", (base, note) => {
  const repo = finish(implemented().build());
  repo.git("checkout", "-qb", "squashed", base);
  repo.git("merge", "-q", "--squash", "main");
  repo.git("commit", "-q", "--no-edit");
  expect(repo.write(CARELESS).commit("wip").problems()).toEqual([]);
  expect(repo.lint().notes.join()).toContain(note);
});

test("other people's commits between the tasks are named, and not judged", () => {
  const repo = commitTask(planned().build(), 1).write({ "src/other.py": "breakpoint()\n" }).commit("wip");
  expect(commitTask(repo, 2).problems()).toEqual([]);
  expect(repo.lint().notes.join()).toContain("no task explains");
});

test("a name that is used again starts afresh", () => {
  const repo = finish(implemented().build())
    .write({ [PLAN]: CHINESE_PLAN })
    .commit("docs(greet): plan again");
  expect([repo.problems(), openRun(repo, "greet").nextStep()?.description]).toEqual([
    [],
    expect.stringContaining("task T1"),
  ]);
});

test("a shallow clone, or no git, is not a pass", () => {
  const repo = finish(implemented().build());
  expect(repo.clone("--depth=1").problems()).toEqual(["unchecked"]);
  expect(new Set(planned().build().remove(".git").problems())).toEqual(new Set(["unchecked"]));
});

test("the plans of other workflows are left alone", () => {
  const other =
    "# Plan\n\n> Use superpowers:subagent-driven-development.\n\n### Task 1: A\n\n**Files:** `a.py`\n\n**Verification:** run it\n";
  const change = bare()
    .set("tasks.md", "# 实现任务：a\n\n- [ ] 1.1 One\n")
    .set("proposal.md", "# Change: a\n\n## Why\n\nSo.\n");
  expect(runsOf(change.set(OLDER, other).build())).toEqual([]);
});

test("a plan that is gutted is still a run", () => {
  expect(
    bare()
      .set(OLDER, ENGLISH_PLAN)
      .build()
      .write({ [OLDER]: "# Plan\n" })
      .problems(),
  ).toEqual(["error sdd/tasks", "error structure/sections"]);
});

test("status follows the commits", () => {
  const run = openRun(commitTask(planned().build(), 1), "greet");
  expect(run.timeline().map(({ state }) => state)).toEqual(["done", "done", "active", "pending"]);
  expect(run.nextStep()?.description).toContain("Task: greet/2");
  expect(() => run.scaffolds()).toThrow("exists already");
});

test("the templates are open work, and pass once they are filled in", () => {
  const template = (name: unknown) =>
    readFileSync(`${PROJECT}/templates/${name}.md`, "utf8").replaceAll("{{id}}", "greet");
  const repo = bare()
    .build()
    .write({ [`${CHANGE}/proposal.md`]: template("subagent-driven-development/proposal") });
  for (const scaffold of openRun(repo, "greet").scaffolds())
    repo.write({ [scaffold.path]: template(scaffold.template) });
  expect(new Set(repo.lint().findings.map(({ severity }) => severity))).toEqual(new Set(["todo"]));
  for (const path of ["proposal", "specs", "design", "tasks"].map((name) => `${CHANGE}/${name}.md`)) {
    repo.write({
      [path]: repo
        .read(path)
        .replace(/<describe one to three[^>]*>/, "`README.md`")
        .replace(/<describe [^>]*>/g, "something true"),
    });
  }
  expect(repo.lint().findings).toEqual([]);
});

test("a plan that cannot be read is not passed over", () => {
  const repo = bare()
    .build()
    .write({ [OLDER]: Buffer.from(ENGLISH_PLAN, "utf16le") });
  expect(repo.problems()).toEqual(["error file/readable"]);
});

test("the finishing commit passes while it is staged", () => {
  const repo = finish(implemented().build());
  repo.git("reset", "-q", "--soft", "HEAD~");
  const { runs, findings, unchecked } = repo.lint({ staged: true });
  expect([runs.length, findings, unchecked]).toEqual([1, [], []]);
});

test.each(["merge", "rebase"])("the main branch moves on the same files before a %s", (way) => {
  const repo = planned().plan("`src/greet.py`", "`README.md`, `src/greet.py`").build();
  repo.git("checkout", "-qb", "feature");
  finish(commitTask(commitTask(repo, 1), 2)).git("checkout", "-q", "main");
  repo.write({ "README.md": "Hello\n", "src/other.py": "breakpoint()\n" }).commit("wip");
  if (way === "merge") repo.git("merge", "-q", "--no-edit", "feature");
  else repo.git("rebase", "-q", "main", "feature");
  expect([repo.problems(), runsOf(repo)]).toEqual([[], ["greet closed"]]);
});
