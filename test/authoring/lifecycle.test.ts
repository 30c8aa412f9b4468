import { expect, test } from "vitest";
import { Author, runThatIs } from "../support/author";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { Repo } from "../support/repo";

test("a run goes from init to its close, and each phase locks at the first try", () => {
  const repo = Repo.create({ "src/fetch.js": "export const get = fetch;\n", ".gitignore": "*.log\nlogs/\n" });
  const author = new Author(repo);
  author.run("init");
  repo.commit("Set up");
  author.run("new", "add-retry");
  expect(repo.problems()).toEqual([]);
  author.fill("00-worktree.md").run("lock", "00-worktree.md");
  author.fill("00-requirements.md").run("lock", "0");
  author.phase("01-as-is.md").phase("01.5-root-cause.md", "--phase", "1.5").phase("02-to-be-plan.md");
  author.run("next", "--addendum", "Two tries");
  author.fill("addenda/02-to-be-plan.two-tries.addendum-01.md").run("lock");
  author.implement();

  author.run("next", "--review");
  expect(author.bundle()).toContain(
    `Review Bundle Path: \`/${RUN}/evidence/review-bundles/03-5-code-review-code-reviewer.md\``,
  );
  author.run("action", "--failed", "It ran out of time.");
  author.run("action", "--finding", "CRITICAL: `src/fetch.js` hides the second error.", "--verdict", "FAIL");
  repo.write({ "src/errors.js": "export class Failed extends Error {}\n" });
  author.bundle();
  author.passingReview();
  author.acceptReview([[/Repair Performed After/, "Added `src/errors.js`."]]).run("lock");
  author.phase("04-test-summary.md");

  const before = repo.read(`${RUN}/04-test-summary.md`);
  expect(author.run("reopen", "3.5", "--reason", "A remark was missing.")).toContain(
    "Reopened .recursive/run/add-retry/04-test-summary.md",
  );
  expect(repo.read(`${RUN}/04-test-summary.md`)).toBe(
    before.replace(/Status: `LOCKED`\n.*\n.*\n/, "Status: `DRAFT`\n"),
  );
  expect(repo.problems()).toEqual([]);
  author.run("lock");
  author.run("lock");
  expect(JSON.parse(repo.read(`${RUN}/locks/03.5-code-review.receipt.json`))).toMatchObject({
    artifact_path: `${RUN}/03.5-code-review.md`,
    previous_receipt_hash: expect.stringMatching(/^[0-9a-f]{64}$/),
    reopenings: [{ reason: "A remark was missing." }],
  });

  author.phase("05-manual-qa.md");
  repo.write({ ".recursive/DECISIONS.md": "# Decisions\n\n- Try twice.\n" });
  author.phase("06-decisions-update.md").phase("07-state-update.md").phase("08-memory-impact.md");
  repo.commit();
  expect(repo.lint()).toMatchObject({ findings: [], unchecked: [], runs: [{ state: "closed" }] });
  expect(repo.git("grep", "-c", "Status").length).toBeGreaterThan(0);
  expect(() => repo.git("grep", "-l", repo.root)).toThrow();
});

test("a fresh scaffold claims nothing, and cannot be locked by passing its gates", () => {
  const author = runThatIs.planned();
  const { repo } = author;
  author.run("next");
  expect(new Set(repo.lint().findings.map(({ severity }) => severity))).toEqual(new Set(["todo"]));
  const path = `${RUN}/03-implementation-summary.md`;
  repo.write({ [path]: repo.read(path).replaceAll("FAIL", "PASS").replaceAll("[ ]", "[x]") });
  const draft = repo.read(path);
  const { status, stdout } = repo.cli(["lock"]);
  expect([status, repo.read(path)]).toEqual([1, draft]);
  expect(stdout).toContain("is not filled in");
});

test("a run begun with another tool, with no receipts, is finished with ours", () => {
  const begun = validRun().stopAt("03.5");
  begun.keepsReceipts = false;
  const { repo } = new Author(begun.build()).close();
  expect(repo.problems()).toEqual([]);
});

test.each(["recursive-mode-audit-v1", "memory-phase8"])(
  "the scaffolds of a %s run hold only its own sections",
  (profile) => {
    const run = validRun()
      .edit("00-requirements.md", "recursive-mode-audit-v2", profile)
      .stopAt("00-worktree.md");
    const { repo } = new Author(run.build()).phase("01-as-is.md");
    const text = repo.read(`${RUN}/01-as-is.md`);
    expect([text.includes("Source Requirement Inventory"), text.includes("Audit Context")]).toEqual([
      false,
      profile.endsWith("v1"),
    ]);
  },
);
