import { describe, expect, test } from "vitest";
import { Author, runThatIs } from "./support/author";
import validRun, { addendum, RUN, sealed } from "./support/fixtures/recursive-mode";
import { Repo, scratchFolder } from "./support/repo";

/** A closed run with the locks of another tool, on the branch `work`, in one commit or in two. */
function foreign(splitAt?: string) {
  const run = validRun();
  const repo = run.start();
  const files = run.seal(repo.head);
  repo.git("switch", "-qc", "work");
  const isLate = (path: string) => /\/0[4-8]-|DECISIONS|STATE/.test(path);
  repo
    .write(Object.fromEntries(Object.entries(files).filter(([path]) => !splitAt || !isLate(path))))
    .commit("The run");
  return { repo, finish: () => repo.write(files).commit("Close the run") };
}

function moveBaseOn(
  repo: Repo,
  files: Record<string, string> = { "src/other.js": "1\n", "README.md": "# Changed\n" },
) {
  const other = new Repo(scratchFolder());
  repo.git("worktree", "add", "-q", other.root, "main");
  other.write(files).commit("Other work");
  repo.git("worktree", "remove", other.root);
  return repo;
}

const LANDINGS: Record<string, (repo: Repo) => void> = {
  "a merge of the base into the branch": (repo) => repo.git("merge", "-q", "--no-edit", "main"),
  "a pull request's merge commit": (repo) => {
    repo.git("switch", "-q", "main");
    repo.git("merge", "-q", "--no-ff", "--no-edit", "work");
  },
  "a rebase": (repo) => repo.git("rebase", "-q", "main"),
  "a rebase and a fast-forward": (repo) => {
    repo.git("rebase", "-q", "main");
    repo.git("switch", "-q", "main");
    repo.git("merge", "-q", "--ff-only", "work");
  },
  "a squash": (repo) => {
    repo.git("switch", "-q", "main");
    repo.git("merge", "-q", "--squash", "work");
    repo.commit("Squashed").git("branch", "-D", "work");
  },
};

const errors = (repo: Repo) => repo.problems().filter((problem) => !problem.startsWith("warning"));

describe.each([
  ["another tool's locks", () => foreign().repo],
  ["our locks", () => runThatIs.closed().repo.commit("The run")],
])("a closed run with %s", (kind, closedRun) => {
  test("stays passing when its files are changed, renamed and deleted, and other work begins", () => {
    const repo = closedRun();
    repo.write({ "src/fetch.js": "rewritten\n" }).commit();
    repo.git("mv", "src/fetch.js", "src/http.js");
    repo.commit().remove("src").remove(".recursive/memory/skills").commit();
    repo.cli(["new", "later"]);
    expect(repo.write({ "coverage.xml": "<x/>" }).problems()).toEqual([]);
  });

  test.each(Object.keys(LANDINGS))("passes after %s, with the base ahead", (landing) => {
    const repo = moveBaseOn(closedRun());
    LANDINGS[landing](repo);
    const isUnattributable = kind !== "our locks" && /squash|fast-forward/.test(landing);
    expect(repo.clone().problems()).toEqual(isUnattributable ? ["warning diff/accounted-for"] : []);
  });

  test("passes in a linked worktree, from a subfolder", () => {
    const repo = closedRun();
    const linked = new Repo(scratchFolder());
    repo.git("worktree", "add", "-q", "--detach", linked.root);
    expect(linked.cli(["lint"], { cwd: "src" })).toMatchObject({
      status: 0,
      stdout: "No errors in 1 run.\n",
    });
  });
});

describe("a changed file that is named nowhere", () => {
  test("is an error in a commit that touches the run", () => {
    expect(validRun().set("/src/extra.js", "1\n").problems()).toEqual([
      "error diff/accounted-for",
      "error bundle/changed-files",
    ]);
  });

  test("is an error while uncommitted", () => {
    const run = validRun().stopAt("03");
    const repo = run.start();
    expect(repo.write(run.seal(repo.head)).write({ "src/extra.js": "1\n" }).problems()).toEqual([
      "error diff/accounted-for",
    ]);
  });

  test("is one warning where it came only in other commits, and an error under --base", () => {
    const run = validRun();
    const repo = run.start();
    const files = run.seal(repo.head);
    repo.git("switch", "-qc", "work");
    repo.write({ "src/extra.js": "1\n" }).commit().write(files).commit();
    expect(repo.problems()).toEqual(["warning diff/accounted-for"]);
    expect(repo.problems({ base: "main" })).toContain("error diff/accounted-for");
  });

  test("is no fault where it came from the base branch in mid-run", () => {
    const { repo, finish } = foreign("03.5");
    moveBaseOn(repo).git("merge", "-q", "--no-edit", "main");
    expect(repo.problems()).toEqual([]);
    expect(finish().problems()).toEqual([]);
  });
});

describe("code that changes after the review", () => {
  const REWRITE = { "src/fetch.js": "throw 1;\n" };

  test("is an error while the run is open, committed or not", () => {
    const { repo } = foreign("03.5");
    expect(repo.write(REWRITE).problems()).toEqual(["error diff/code-unchanged"]);
    expect(repo.commit().problems()).toEqual(["error diff/code-unchanged"]);
  });

  test("stays an error once the run has closed, until an addendum locked after it names the path", () => {
    const { repo, finish } = foreign("03.5");
    finish().write(REWRITE).git("commit", "-qa", "--amend", "--no-edit");
    expect(repo.problems()).toEqual(["error diff/code-unchanged"]);
    const name = `${RUN}/addenda/08-memory-impact.addendum-01.md`;
    const locked = (body: string) => ({ [name]: sealed(addendum(body), "2026-03-03T00:00:00Z").text });
    expect(repo.write(locked("- All of `src/` changed.")).problems()).toEqual(["error diff/code-unchanged"]);
    expect(repo.write(locked("- `src/fetch.js` now throws.")).commit().problems()).toEqual([]);
  });

  test("is an error with our locks although everything is committed at once", () => {
    const { repo } = runThatIs.reviewed();
    expect(repo.write(REWRITE).commit().problems()).toEqual(["error diff/code-unchanged"]);
  });

  test("stops the next lock, until an addendum covers that very change", () => {
    const author = runThatIs.reviewed();
    author.repo.write(REWRITE);
    author.run("next", "--addendum");
    author.fill("addenda/03.5-code-review.addendum-01.md").run("lock");
    author.phase("04-test-summary.md").run("next");
    author.fill("05-manual-qa.md").repo.write({ "src/fetch.js": "throw 2;\n" });
    expect(author.repo.cli(["lock"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("diff/code-unchanged"),
    });
  });
});

describe("our locks", () => {
  test("hold when the run's folder is committed before its code", () => {
    const { repo } = runThatIs.reviewed();
    repo.git("add", ".recursive");
    repo.git("commit", "-qm", "Documents");
    expect(repo.problems()).toEqual([]);
    expect(repo.commit("Code").problems()).toEqual([]);
  });

  test("hold through a rebase in mid-run, even where the base changed another part of a reviewed file", () => {
    const lines = (first: string, last: string) => ({
      "src/long.js": `${first}\n${"//\n".repeat(9)}${last}\n`,
    });
    const author = Author.start(lines("a", "z")).plan().implement(lines("A", "z")).review();
    moveBaseOn(author.repo.commit(), { ...lines("a", "Z"), "src/other.js": "1\n" }).git(
      "rebase",
      "-q",
      "main",
    );
    expect(author.repo.problems()).toEqual([]);
    const repo = author.close().repo.commit();
    moveBaseOn(repo, lines("a", "ZZ")).git("rebase", "-q", "main");
    expect(repo.clone().problems({ base: "origin/main" })).toEqual([]);
    expect(repo.write(lines("B", "ZZ")).commit().problems({ base: "main" })).toEqual([
      "error branch/changes-reviewed",
    ]);
  });
});

describe("with history out of reach", () => {
  test("a shallow clone passes on our receipts, and says so", () => {
    const repo = runThatIs.closed().repo.commit().remove("src").commit();
    const { status, stdout } = repo.clone("--depth=1").cli(["lint"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("checked against their receipts")]);
  });

  test("a shallow clone with other locks gives one message with the cure, and the other checks still run", () => {
    const repo = validRun().section("03", "Gaps Found", "- R1 is untested.").build().clone("--depth=1");
    expect(errors(repo)).toEqual(["error audit/no-open-gaps", "unchecked"]);
    const { status, stdout } = repo.cli(["lint"]);
    expect([status, stdout.match(/fetch-depth: 0/g)?.length]).toEqual([2, 1]);
  });

  test("with no git, the same", () => {
    const repo = validRun().section("03", "Gaps Found", "- R1 is untested.").build();
    expect(repo.cli(["lint"], { env: { PATH: scratchFolder() } })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("git could not be run"),
    });
    expect(repo.remove(".git").problems()).toEqual(["error audit/no-open-gaps", "unchecked"]);
  });

  test("with no commits, the missing baseline is one error", () => {
    expect(Repo.create({ ...validRun().base, ...validRun().seal("1".repeat(40)) }).problems()).toEqual([
      "error diff/baseline",
    ]);
  });
});
