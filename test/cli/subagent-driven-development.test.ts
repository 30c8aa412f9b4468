import { expect, test } from "vitest";
import planned, {
  CHANGE,
  CODE,
  commitTask,
  finish,
  ID,
} from "../support/fixtures/subagent-driven-development";
import { PASS, TDD, verdictOf } from "../support/fixtures/subagent-driven-development-journal";
import { Repo } from "../support/repo";

const PROTOCOL = ["--protocol", "subagent-driven-development"];

test("a feature goes through the whole flow, and stays passing", () => {
  const repo = Repo.create({ "README.md": "# Greeter\n" }).commit("chore: start");
  const run = (...args: string[]) => {
    const { status, stdout, stderr } = repo.cli(args);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  const argsOf = (type: string, data: object) => [
    "record",
    type,
    "--run-id",
    ID,
    "--data",
    JSON.stringify(data),
  ];
  const record = (type: string, data: object = {}) => run(...argsOf(type, data));
  const implement = (agentId: string, files: Record<string, string>) => {
    record("dispatch", { agentId, subagentType: "general-purpose", model: "haiku" });
    repo.write(files);
    record("result", { status: "DONE", tdd: TDD });
  };

  run("init", ...PROTOCOL);
  run("new", ID, ...PROTOCOL);
  run("next", "--run-id", ID);
  expect(repo.has(`${CHANGE}/tasks.md`)).toBe(true);
  repo.write(planned().files).commit("docs(greet): plan");
  record("start", { mode: "subagent", worktree: "declined", baseline: "pass" });
  record("env", { name: "pytest", command: "pytest --version", exitCode: 0 });

  implement("a1", { ...CODE[1], "src/greet.py": "breakpoint()\n" });
  record("gate", { checks: { ...PASS, debug: "fail" } });
  implement("a2", { "src/greet.py": "def greet(name):\n    return name\n" });
  record("gate", { checks: PASS });
  record("review", verdictOf("BLOCK"));
  const refused = repo.cli(argsOf("commit", {}));
  expect([refused.status, refused.stdout + refused.stderr]).toEqual([
    1,
    expect.stringContaining("`handling`"),
  ]);
  expect(run("status", ID)).toContain("recursive record handling");
  record("handling");
  implement("a3", CODE[1]);
  for (const task of [1, 2]) {
    if (task === 2) implement("a4", CODE[2]);
    record("gate", { checks: PASS });
    record("review", verdictOf("APPROVE"));
    commitTask(repo, task, {});
    record("commit");
  }

  record("review", verdictOf("BLOCK", ["global-reviewer"]));
  record("handling");
  implement("a5", { "src/part.py": `"""Farewells."""\n${CODE[2]["src/part.py"]}` });
  repo.commit("fix(greet): describe the module");
  record("review", verdictOf("APPROVE", ["global-reviewer"]));
  expect(finish(repo).problems()).toEqual([]);
  record("finish", { option: "merge" });
  repo.commit("docs(greet): close the journal");
  run("lint", "--strict");

  repo.write({ "src/greet.py": "print(1)\n" }).remove("src/part.py").commit("Move on");
  const passes = (copy: Repo) =>
    expect([copy.problems(), copy.lint().runs.map(({ state }) => state)]).toEqual([[], ["closed"]]);
  passes(repo);
  passes(repo.clone());
  repo.git("reset", "--soft", repo.git("rev-list", "--max-parents=0", "HEAD"));
  passes(repo.commit("feat(greet): greet and part (#1)"));
});
