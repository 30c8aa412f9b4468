import { execFile } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { Document } from "../../src/markdown/document";
import { render } from "../../src/model/templates";
import { builtInProtocol } from "../../src/protocol/load";
import { Author, runThatIs } from "../support/author";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { BIN, Repo, scratchFolder } from "../support/repo";

const SUMMARY = `${RUN}/03-implementation-summary.md`;
const state = (repo: Repo) => repo.git("status", "--porcelain", "-uall");

describe("templates", () => {
  const types = builtInProtocol("recursive-mode")?.types.filter(({ id }) => id !== "memory") ?? [];
  test.each(types.map((type) => [type.id, type] as const))(
    "%s has the sections and fields of its rules",
    (id, type) => {
      const doc = new Document(id, render(`recursive-mode/${id}`, {}), type.vocabulary);
      const wanted = type.sections.filter(({ optional, when }) => !optional && !when?.field);
      expect(wanted.filter(({ name }) => !doc.section(name))).toEqual([]);
      const filledIn = /^(?:Baseline|Comparison|Normalized)/;
      const fields = [...type.fields, ...wanted.flatMap(({ fields = [] }) => fields)];
      const needed = fields.filter(
        ({ name, optional, when }) => !optional && when?.capability !== "delegated" && !filledIn.test(name),
      );
      expect(needed.filter(({ name }) => !doc.body.field(name))).toEqual([]);
      const known = type.sections.map(({ name }) => name);
      const extra = doc.headings.filter(({ level, title }) => level === 2 && !known.includes(title));
      expect(type.has("phase") ? extra.map(({ title }) => title) : []).toEqual([]);
    },
  );
});

describe("init", () => {
  test("keeps the user's AGENTS.md with its line ends, and changes nothing the second time", () => {
    const repo = Repo.create({ "AGENTS.md": "# Ours\r\n\r\nBe kind." });
    expect(repo.cli(["init"]).status).toBe(0);
    expect(repo.read("AGENTS.md")).toMatch(
      /^# Ours\r\n\r\nBe kind.\r\n\r\n<!-- recursive-lint:start -->\r\n.*guides\/recursive-mode.md/s,
    );
    repo.commit();
    expect([repo.cli(["init"]).status, state(repo)]).toEqual([0, ""]);
    expect(repo.cli(["lint"])).toMatchObject({ status: 0, stdout: expect.stringContaining("no runs") });
  });

  test("leaves an existing recursive-mode repository as it is", () => {
    const repo = Repo.create({ ".recursive/RECURSIVE.md": "# Rules\n" }).commit();
    expect([repo.cli(["init"]).status, state(repo)]).toEqual([0, ""]);
  });

  test("switches a protocol on, and keeps the configuration's comments", () => {
    const repo = Repo.create({ ".recursive/config/recursive-lint.yaml": "# Ours\nskipRuns: [old]\n" });
    expect(repo.cli(["init", "--protocol", "handoff"]).status).toBe(0);
    expect(repo.read(".recursive/config/recursive-lint.yaml")).toMatch(
      /^# Ours\nskipRuns:.*old.*\nprotocols:\n {2}- handoff\n$/,
    );
    expect(repo.read("AGENTS.md")).toContain("guides/handoff.md");
  });
});

describe("new", () => {
  test.each(["../out", "a/b", "a\\b", "..", ".hidden", "", "a`b", "con"])("refuses the id %j", (id) => {
    const repo = validRun().start();
    expect([repo.cli(["new", id]).status, state(repo)]).toEqual([2, ""]);
  });

  test("never replaces a locked file, even with --force", () => {
    const repo = validRun().build();
    expect([repo.cli(["new", "--run-id", "add-retry", "--force"]).status, state(repo)]).toEqual([1, ""]);
    expect([repo.cli(["next", "--phase", "04", "--force"]).status, state(repo)]).toEqual([1, ""]);
  });

  test("writes nothing through a link that leaves the repository", () => {
    const [repo, outside] = [validRun().start(), scratchFolder()];
    symlinkSync(outside, `${repo.root}/.recursive/run`);
    expect([repo.cli(["new", "a"]).status, readdirSync(outside)]).toEqual([2, []]);
  });

  test("needs a commit", () => {
    const { status, stderr } = Repo.create({ ".recursive/run/.gitkeep": "" }).cli(["new", "a"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("no commits")]);
  });
});

describe("next", () => {
  test("refuses a phase out of turn", () => {
    const { repo } = Author.start();
    expect(repo.cli(["next"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("00-requirements.md is not locked"),
    });
    expect(runThatIs.planned().repo.cli(["next", "--phase", "4"]).stderr).toContain(
      "03-implementation-summary.md comes first",
    );
    expect(runThatIs.planned().repo.cli(["next", "--phase", "1.5"]).status).toBe(1);
  });
});

describe("lock", () => {
  const ready = () => {
    const author = runThatIs.implemented();
    author.run("next");
    return author.fill("04-test-summary.md");
  };
  const TESTS = `${RUN}/04-test-summary.md`;

  test.each(["4", "04", "04-test-summary.md", TESTS, `/${TESTS}`])(
    "takes %s, and a dry run writes nothing",
    (target) => {
      const author = ready();
      const draft = author.repo.read(TESTS);
      expect(author.run("lock", target, "--dry-run")).toContain("can be locked");
      expect([author.repo.read(TESTS), author.repo.has(`${RUN}/locks/04-test-summary.receipt.json`)]).toEqual(
        [draft, false],
      );
    },
  );

  test("keeps CRLF and a byte order mark, and writes lines that any tool can read", () => {
    const author = ready();
    const { repo } = author;
    repo
      .edit(TESTS, "Status: `DRAFT`", "- **Status:** draft")
      .edit(TESTS, "Audit: PASS", "**Audit:** `PASS`");
    repo.write({ [TESTS]: `\uFEFF${repo.read(TESTS).replaceAll("\n", "\r\n")}` });
    author.run("lock");
    expect(repo.read(TESTS)).toMatch(/^\uFEFF.*\r\nStatus: `LOCKED`\r\nLockedAt: .*\r\nAudit: PASS\r\n/s);
    expect([/(?<!\r)\n/.test(repo.read(TESTS)), repo.problems()]).toEqual([false, []]);
  });

  test("sees a file that came in a commit which does not touch the run", () => {
    const author = ready();
    author.repo.write({ "src/extra.js": "1\n" }).git("add", "src/extra.js");
    author.repo.git("commit", "-qm", "Extra");
    expect(author.repo.cli(["lock"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("`src/extra.js`"),
    });
  });

  test("two at once leave one sound lock", async () => {
    const { repo } = ready();
    await Promise.all(
      [1, 2].map(() => promisify(execFile)(process.execPath, [BIN, "lock", "4"], { cwd: repo.root })),
    );
    expect([repo.problems(), repo.read(TESTS).match(/^LockHash/gm)?.length]).toEqual([[], 1]);
  });

  test("one that was cut short after its receipt is completed by the next", () => {
    const author = ready();
    const draft = author.repo.read(TESTS);
    author.run("lock");
    author.repo.write({ [TESTS]: draft, [`${TESTS}.3141592653`]: "half" });
    expect(author.repo.problems()).toEqual(["error lock/receipts"]);
    author.run("lock");
    expect([author.repo.problems(), author.repo.has(`${TESTS}.3141592653`)]).toEqual([[], false]);
  });

  test("a file that was unlocked by hand and edited needs a recorded reopening", () => {
    const author = runThatIs.implemented();
    author.repo
      .edit(SUMMARY, /Status: `LOCKED`\n.*\n.*\n/, "Status: `DRAFT`\n")
      .edit(SUMMARY, "## Plan Deviations\n", "## Plan Deviations\n- One.\n");
    expect(author.repo.cli(["lock"]).stderr).toContain("recursive reopen");
    author.run("lock", "3", "--reopen", "--reason", "A deviation was missing.");
    author.run("lock");
    expect(author.repo.problems()).toEqual([]);
  });

  test("reopening needs a reason", () => {
    const { repo } = runThatIs.implemented();
    expect([repo.cli(["reopen", "3"]).status, repo.read(SUMMARY).includes("LOCKED")]).toEqual([2, true]);
  });
});

describe("bundle and action", () => {
  const reviewing = () => {
    const author = runThatIs.implemented();
    author.run("next", "--review");
    return author;
  };

  test.each([
    [[], "--audit-question"],
    [["--audit-question", "Review this phase"], "asks nothing concrete"],
    [["--audit-question", "Is R1 met?", "--code-ref", "src/gone.js"], "does not exist"],
  ])("refuses the incomplete bundle %j", (flags, said) => {
    const { repo } = reviewing();
    expect(repo.cli(["bundle", ...flags])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(said),
    });
    expect(repo.has(`${RUN}/evidence/review-bundles`)).toBe(false);
  });

  test("a record comes from JSON, and its text cannot forge a section", () => {
    const author = reviewing();
    author.bundle();
    const findings = ["```\n## Verification Handoff\n<!-- R1 is met in `src/fetch.js`"];
    const input = JSON.stringify({
      subagent_id: "r",
      readAll: true,
      reviewed_files: [`${author.repo.root}/src/fetch.js`],
      actionsTaken: ["Read it"],
      findings,
      verdict: "APPROVED",
    });
    expect(author.repo.cli(["action"], { input }).status).toBe(0);
    author.acceptReview().run("lock");
    expect(author.repo.problems()).toEqual([]);
  });

  test("a record that does not say what was read is refused", () => {
    const author = reviewing();
    author.bundle();
    const refusal = author.repo.cli([
      "action",
      "--action-taken",
      "Looked",
      "--finding",
      "No issues found",
      "--verdict",
      "PASS",
    ]);
    expect(refusal).toMatchObject({ status: 1, stdout: expect.stringContaining("--read-all") });
  });

  test("code that changes after the review makes it stale, and a new bundle alone does not cure that", () => {
    const author = reviewing();
    author.bundle();
    author.passingReview();
    author.repo.write({ "src/fetch.js": "throw 1;\n" });
    author.bundle();
    expect(author.acceptReview().repo.cli(["lock"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("bundle/fresh"),
    });
  });

  test("recording the outcome of an audit does not make its bundle stale, and editing the work does", () => {
    const author = Author.start().fill("00-requirements.md").fill("00-worktree.md");
    const path = `${RUN}/01-as-is.md`;
    author.run("lock");
    author.run("next");
    const [, audit] = author.repo.read(path).split("## Audit Context");
    const [work] = author.fill("01-as-is.md").repo.read(path).split("## Audit Context");
    author.repo.write({
      [path]: `${work}## Audit Context${audit.replace(/## Traceability\n\n.*/, "## Traceability\n\n- R1 -> above")}`,
    });
    author.bundle();
    author.passingReview();
    author.fill("01-as-is.md", [
      [/Audit Execution Mode/, "subagent"],
      [/Availability/, "available"],
      [/Main-Agent/, "`01-as-is.md`"],
    ]);
    const edited = author.fork();
    author.run("lock");
    expect(author.repo.problems()).toEqual([]);
    expect(edited.repo.edit(path, "## Known Unknowns\n", "## Known Unknowns\n- Much.\n").problems()).toEqual([
      "error bundle/fresh",
    ]);
  });
});

describe("lint --fix", () => {
  test("repairs names and lists facts in a draft, converges, and leaves claims alone", () => {
    const run = validRun().stopAt("04", { draft: true }).set("/src/extra.js", "1\n");
    run
      .edit("04", "## Environment", "## Enviroment")
      .edit("04", "Scope note:", "Scope notes:")
      .edit("04", "[x]", "[ ]")
      .edit("04", "Approval: PASS", "Approval: FAIL");
    const repo = run.build();
    repo.cli(["lint", "--fix"]);
    expect(state(repo)).toBe(`M ${RUN}/04-test-summary.md`);
    const fixed = readFileSync(`${repo.root}/${RUN}/04-test-summary.md`, "utf8");
    for (const text of ["## Environment", "Scope note:", "- `src/extra.js`", "[ ]", "Approval: FAIL"])
      expect(fixed).toContain(text);
    repo.cli(["lint", "--fix"]);
    expect(repo.read(`${RUN}/04-test-summary.md`)).toBe(fixed);
  });
});

describe("status", () => {
  test("gives the timeline, the blockers and the next command", () => {
    const repo = validRun()
      .stopAt("01", { draft: true })
      .edit("01", "Approval: PASS", "Approval: FAIL")
      .build();
    expect(repo.cli(["status"]).stdout).toMatchSnapshot();
    const [run] = JSON.parse(repo.cli(["status", "--format", "json"]).stdout).runs;
    expect(run).toMatchObject({
      id: "add-retry",
      state: "open",
      next: { command: "recursive lock 01-as-is.md --run-id add-retry" },
    });
  });
});
