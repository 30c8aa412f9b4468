import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { runThatIs } from "../support/author";
import validRun, { type RecursiveFixture, RUN } from "../support/fixtures/recursive-mode";
import { PROJECT } from "../support/repo";

const CONFIG = ".recursive/config/recursive-lint.yaml";
const base = { base: "main" };
const flawed = () => validRun().section("03", "Gaps Found", "- R1 is untested.");

function branchWith(run: RecursiveFixture) {
  run.branch = "work";
  return run.build();
}

describe("lint --base", () => {
  test("passes a closed run, whatever CI leaves in the tree", () => {
    expect(branchWith(validRun()).write({ "coverage.xml": "x" }).problems(base)).toEqual([]);
    expect(runThatIs.closed().repo.commit().problems(base)).toEqual([]);
  });

  test("wants a run past phase 0 closed", () => {
    expect(branchWith(validRun().stopAt("04")).problems(base)).toEqual(["error branch/runs-closed"]);
    const planned = validRun().stopAt("00-worktree.md").delete("/src/fetch.js").delete("/test/fetch.test.js");
    expect(branchWith(planned).problems(base)).toEqual([]);
  });

  test.each([
    ["rewritten", { "src/fetch.js": "throw 1;\n" }],
    ["added", { "src/extra.js": "1\n" }],
    ["put back as it was", { "src/fetch.js": validRun().base["src/fetch.js"] }],
  ])("rejects code that was %s after the run closed", (_, files) => {
    const { repo } = runThatIs.closed();
    repo.commit().write(files).commit();
    expect([repo.problems(), repo.problems(base)]).toEqual([[], ["error branch/changes-reviewed"]]);
  });

  test("takes an addendum for a late change", () => {
    const author = runThatIs.closed();
    author.repo.commit().write({ "src/fetch.js": "throw 1;\n" }).commit();
    author.run("next", "--addendum");
    author.fill("addenda/08-memory-impact.addendum-01.md").run("lock");
    expect(author.repo.commit().problems(base)).toEqual([]);
  });

  test("passes a branch that touches no run and says so, unless a run is required", () => {
    const repo = flawed().build();
    repo.git("switch", "-qc", "work");
    repo.write({ "src/fetch.js": "later\n" }).commit();
    expect(repo.cli(["lint", "--base", "main"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("touches no run"),
    });
    expect(
      repo
        .write({ [CONFIG]: "requireRunFor: ['src/**/*.js']\n" })
        .commit()
        .problems(base),
    ).toEqual(["error branch/run-required"]);
  });

  test.each([
    "rules: { audit/no-open-gaps: 'off' }",
    "rules: { audit/no-open-gaps: warning }",
    "skipRuns: [add-*]",
  ])("is not loosened by `%s` on the branch", (setting) => {
    const repo = branchWith(flawed())
      .write({ [CONFIG]: setting })
      .commit();
    expect([repo.cli(["lint"]).status, repo.problems(base)]).toEqual([0, ["error audit/no-open-gaps"]]);
  });

  test("is not loosened by ignored paths or a baseline on the branch", () => {
    const repo = branchWith(flawed())
      .write({ [CONFIG]: "ignorePaths: [src/extra.js]", "src/extra.js": "1\n" })
      .commit();
    repo.cli(["baseline"]);
    expect([repo.commit().problems(), repo.problems(base)]).toEqual([
      [],
      ["error audit/no-open-gaps", "error branch/changes-reviewed"],
    ]);
  });

  test("exits with 2 for a base that is not there", () => {
    expect(branchWith(validRun()).cli(["lint", "--base", "origin/gone"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("origin/gone"),
    });
  });

  test("the GitHub Action's step fetches the history that it needs", () => {
    const clone = branchWith(flawed()).clone("--depth=1");
    const env = {
      ...process.env,
      BASE: "main",
      SARIF_FILE: "out.sarif",
      GITHUB_STEP_SUMMARY: `${clone.root}/summary.md`,
    };
    const { status, stdout } = spawnSync("bash", [`${PROJECT}/scripts/github-action.sh`], {
      cwd: clone.root,
      env,
      encoding: "utf8",
    });
    expect([status, stdout.match(/^::error .*title=([^:]*)/gm)?.length]).toEqual([1, 1]);
    expect(clone.read("summary.md")).toContain("```mermaid");
    expect(JSON.parse(clone.read("out.sarif")).runs[0].results).toHaveLength(1);
  });
});

describe("baseline", () => {
  const adopted = (run = flawed()) => {
    const repo = run.build();
    expect(repo.cli(["baseline"]).status).toBe(0);
    return repo.commit();
  };

  test("hides the faults of locked history, and says how many", () => {
    const repo = adopted();
    expect(repo.cli(["lint"])).toMatchObject({
      status: 0,
      stdout: "No errors in 1 run. The baseline hides 1 finding.\n",
    });
    repo.git("config", "core.autocrlf", "true");
    repo.remove(RUN).git("checkout", ".");
    expect(repo.problems()).toEqual([]);
  });

  test("is void for a file that changes, and covers no new fault", () => {
    const edited = adopted().edit(`${RUN}/03-implementation-summary.md`, "tries twice", "tries");
    expect(edited.problems()).toEqual(["error lock/hash-matches", "error audit/no-open-gaps"]);
    expect(adopted().remove(`${RUN}/locks/01-as-is.receipt.json`).problems()).toEqual([
      "error lock/receipts",
    ]);
  });

  test("covers neither a draft nor a lock that is not committed", () => {
    expect(adopted(flawed().stopAt("03", { draft: true })).problems()).toEqual(["error audit/no-open-gaps"]);
    const run = flawed();
    const repo = run.start();
    repo.write(run.seal(repo.head)).cli(["baseline"]);
    expect(repo.problems()).toEqual(["error audit/no-open-gaps"]);
  });

  test("covers a run that was left behind, only until work on it resumes", () => {
    const repo = flawed().stopAt("03", { draft: true }).build();
    for (let count = 0; count < 5; count++) repo.commit();
    repo.cli(["baseline"]);
    expect(repo.problems()).toEqual([]);
    expect(repo.edit(`${RUN}/03-implementation-summary.md`, "tries twice", "tries").problems()).toEqual([
      "error audit/no-open-gaps",
    ]);
  });
});
