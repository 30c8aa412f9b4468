import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { BIN, Repo, scratchFolder } from "../support/repo";

const PLAN = `${RUN}/02-to-be-plan.md`;

function hooked(repo = validRun().build()) {
  expect(repo.cli(["hook", "install", "git"]).status).toBe(0);
  return repo;
}

/** The rules that stopped a real `git commit`, or `committed`. */
function commit(repo: Repo, ...flags: string[]) {
  const { status, stderr } = spawnSync("git", ["commit", "-qm", "Try", ...flags], {
    cwd: repo.root,
    encoding: "utf8",
  });
  return status === 0 ? "committed" : (stderr.match(/(?<= {2})[a-z]+\/[a-z-]+$/gm)?.join() ?? stderr);
}

describe("the pre-commit hook", () => {
  test("judges what is staged, whatever is on disk", () => {
    const repo = hooked();
    const sound = repo.read(PLAN);
    repo.edit(PLAN, "One unit test", "No test").git("add", PLAN);
    expect(commit(repo.write({ [PLAN]: sound }))).toBe("lock/hash-matches");
    repo.write({ [`${RUN}/notes.md`]: "Notes\n" }).git("add", "-A");
    expect(commit(repo.edit(PLAN, "One unit test", "No test"))).toBe("committed");
  });

  test("sees `commit -a` and `commit <path>`", () => {
    const repo = hooked().edit(PLAN, "One unit test", "No test").write({ "README.md": "New\n" });
    expect(commit(repo, "-a")).toBe("lock/hash-matches");
    expect(commit(repo, PLAN)).toBe("lock/hash-matches");
    repo.git("add", PLAN);
    expect(commit(repo, "README.md")).toBe("committed");
  });

  test("judges an amended commit as a whole", () => {
    const repo = hooked().write({ "src/extra.js": "1\n" });
    repo.git("add", "-A");
    expect(commit(repo, "--amend")).toBe("diff/accounted-for,bundle/changed-files");
    expect(commit(repo)).toBe("committed");
  });

  test("sees a commit that only deletes", () => {
    const repo = hooked();
    repo.git("rm", "-q", `${RUN}/08-memory-impact.md`, `${RUN}/locks/08-memory-impact.receipt.json`);
    expect(commit(repo)).toBe("lock/history");
  });

  test("does not take evidence that is only on disk", () => {
    const run = validRun();
    const repo = hooked(run.start());
    repo.write(run.seal(repo.head)).git("add", "--", ".", ":!*/green/*");
    expect(commit(repo)).toBe("evidence/exists");
  });

  test("lets a draft into the first commit, and no false claim", () => {
    const draft = validRun().get("00-requirements.md");
    const repo = hooked(
      Repo.create({ [`${RUN}/00-requirements.md`]: draft.replace("## Constraints", "## Other") }),
    );
    repo.git("add", "-A");
    expect(commit(repo)).toBe("structure/sections");
    repo.edit(`${RUN}/00-requirements.md`, /PASS/g, "FAIL").git("add", "-A");
    expect(commit(repo)).toBe("committed");
  });

  test("counts open work, and lists it only for programs", () => {
    const repo = validRun().start();
    repo.cli(["new", "demo"]);
    repo.git("add", "-A");
    expect(repo.cli(["lint", "--staged"]).stdout).toMatch(/^No errors, \d+ to do in 1 run\.\n$/);
    expect(repo.cli(["lint", "--staged", "--format", "json"]).stdout).toContain('"todo"');
  });

  test("passes a merge in either direction, and later commits", () => {
    const run = validRun().stopAt("03.5");
    const repo = run.start();
    const files = run.seal(repo.head);
    repo.git("switch", "-qc", "work");
    repo.write(files).commit().git("switch", "-q", "main");
    hooked(repo.write({ "src/other.js": "1\n" }).commit());
    const other = repo.copy();
    repo.git("merge", "-q", "--no-commit", "work");
    expect(commit(repo)).toBe("committed");
    other.git("switch", "-q", "work");
    other.git("merge", "-q", "--no-commit", "main");
    expect(commit(other)).toBe("committed");
    expect(commit(repo.write({ "README.md": "New\n" }), "-a")).toBe("committed");
  });

  test("stops a change to reviewed code, although the commit touches no run", () => {
    const repo = hooked(validRun().stopAt("03.5").build());
    expect(commit(repo.write({ "src/fetch.js": "throw 1;\n" }), "-a")).toBe("diff/code-unchanged");
  });

  test("is not held up by the faults of runs that the commit leaves alone", () => {
    const repo = hooked(validRun().section("03", "Gaps Found", "- R1 is untested.").build());
    expect(commit(repo.write({ "src/fetch.js": "later\n" }), "-a")).toBe("committed");
  });

  test("works in a linked worktree, and in a package of a monorepo", () => {
    const linked = new Repo(scratchFolder());
    hooked().git("worktree", "add", "-q", linked.root);
    expect(commit(linked.edit(PLAN, "One unit test", "No test"), "-a")).toBe("lock/hash-matches");

    const run = validRun();
    const top = Repo.create({ "other/a.js": "1\n" });
    const inner = new Repo(`${top.root}/packages/it's here`).write(run.base).commit();
    hooked(inner).write(run.seal(inner.head));
    top.write({ "other/a.js": "2\n" }).git("add", "-A");
    expect(commit(top)).toBe("committed");
    expect(inner.problems()).toEqual([]);
    inner.edit(PLAN, "One unit test", "No test");
    expect(commit(top, "-a")).toBe("lock/hash-matches");
  });
});

describe("hook install git", () => {
  const HOOK = ".git/hooks/pre-commit";

  test.each([
    ["a shell script", "#!/bin/sh\necho ran > ran.txt\nexit 0\n"],
    ["another program", `#!${process.execPath}\nrequire("fs").writeFileSync("ran.txt", "ran");\n`],
  ])("keeps %s working, can be run twice, and can be undone", (_, script) => {
    const repo = validRun()
      .build()
      .write({ [HOOK]: script });
    chmodSync(`${repo.root}/${HOOK}`, 0o755);
    const installed = hooked(repo).read(HOOK);
    expect(hooked(repo).read(HOOK)).toBe(installed);
    expect([commit(repo, "--allow-empty"), repo.has("ran.txt")]).toEqual(["committed", true]);
    expect(commit(repo.edit(PLAN, "One unit test", "No test"), "-a")).toBe("lock/hash-matches");
    repo.cli(["hook", "uninstall", "git"]);
    expect([repo.read(HOOK), statSync(`${repo.root}/${HOOK}`).mode & 0o100]).toEqual([script, 0o100]);
  });

  test("honours core.hooksPath, holds no path of this machine there, and says when the command is missing", () => {
    const repo = validRun().build();
    repo.git("config", "core.hooksPath", "githooks");
    expect(hooked(repo).read("githooks/pre-commit")).not.toContain(BIN);
    expect(commit(repo, "--allow-empty")).toContain("the command recursive is missing");
    mkdirSync(`${repo.root}/node_modules/.bin`, { recursive: true });
    symlinkSync(BIN, `${repo.root}/node_modules/.bin/recursive`);
    expect(commit(repo, "--allow-empty")).toBe("committed");
  });

  test("adds to husky's script, and not to its generated folder", () => {
    const repo = validRun()
      .build()
      .write({ ".husky/pre-commit": "npm test\n", ".husky/_/pre-commit": "generated\n" });
    repo.git("config", "core.hooksPath", ".husky/_");
    expect(hooked(repo).read(".husky/pre-commit")).toMatch(/lint --staged.*\nnpm test\n$/s);
    expect(repo.read(".husky/_/pre-commit")).toBe("generated\n");
  });
});
