import { BASE_FILES, RUN } from "./fixtures/recursive-mode";
import { Repo } from "./repo";

const GREEN = "`evidence/logs/green/retry.log`";

/** What an honest author writes for each blank, by the words of the blank or of its label. */
const ANSWERS: [RegExp, string][] = [
  [/Audit Execution Mode/, "self-audit"],
  [/Subagent Availability/, "unavailable"],
  [/Override Reason/, "none"],
  [/^- <each gap|^- <what the audit made|Repair Performed After/, "None"],
  [/^- <the paths of the earlier/, "None, because this is the first run"],
  [/Status: <planned/, "planned"],
  [/Status: </, "verified"],
  [/Disposition/, "in-scope"],
  [/Coverage: </, "direct"],
  [/Surface|Changed Files|Implementation Evidence|<the path of each file/, "`src/fetch.js`"],
  [/Verification Evidence|GREEN|<the paths of the logs/, GREEN],
  [/RED Evidence/, "`evidence/logs/red/retry.log`"],
  [/TDD Mode/, "strict"],
  [/QA Execution Mode/, "agent-operated"],
  [/Relevance/, "not-relevant"],
  [/<APPROVED/, "APPROVED"],
  [/<each issue/, "No issues found"],
  [/Acceptance Decision/, "accepted"],
];

/** Drives the built command through a run, as an agent would. */
export class Author {
  constructor(readonly repo: Repo) {}

  static start(files: Record<string, string> = {}) {
    const repo = Repo.create({ ...BASE_FILES, ...files }).commit("Baseline");
    repo.git("switch", "--quiet", "--create", "work");
    const author = new Author(repo);
    author.run("new", "add-retry");
    return author;
  }

  /** Runs a command that has to succeed. */
  run(...args: string[]) {
    const { status, stdout, stderr } = this.repo.cli(args);
    if (status !== 0)
      throw new Error(`recursive ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Fills in the blanks, ticks the tasks and passes the gates. */
  fill(name: string, own: [RegExp, string][] = []) {
    const answer = (cell: string) =>
      cell.replace(
        /<[^<>]+>/,
        () =>
          [...own, ...ANSWERS].find(([key]) => key.test(cell))?.[1] ?? "The retry in `src/fetch.js` meets R1",
      );
    const text = this.repo.read(`${RUN}/${name}`).replace(/[^|\n]*<[^<>\n]+>/g, answer);
    this.repo.write({
      [`${RUN}/${name}`]: text.replaceAll("- [ ]", "- [x]").replace(/: FAIL(?=\r?$)/gm, ": PASS"),
    });
    return this;
  }

  phase(name: string, ...flags: string[]) {
    this.run("next", ...flags);
    this.fill(name).run("lock");
    return this;
  }

  plan() {
    this.fill("00-requirements.md").fill("00-worktree.md").run("lock");
    return this.phase("01-as-is.md").phase("02-to-be-plan.md");
  }

  implement(files: Record<string, string> = {}) {
    this.repo.write({
      "src/fetch.js": "export const get = (url) => fetch(url).catch(() => fetch(url));\n",
      [`${RUN}/evidence/logs/red/retry.log`]: "not ok 1\n",
      [`${RUN}/evidence/logs/green/retry.log`]: "ok 1\n",
      ...files,
    });
    return this.phase("03-implementation-summary.md");
  }

  bundle() {
    return this.run("bundle", "--audit-question", "Does `get` meet R1 when both requests fail?");
  }

  passingReview(...flags: string[]) {
    const claims = ["--read-all", "--reviewed-all", "--action-taken", "Reviewed the diff"];
    return this.run(
      "action",
      ...claims,
      "--finding",
      "No issues found; R1 is met.",
      "--verdict",
      "PASS",
      ...flags,
    );
  }

  /** Fills in the review as delegated, with the controller's check of the files and the newest bundle. */
  acceptReview(own: [RegExp, string][] = []) {
    const bundle = /Review Bundle Path: (`.*`)/.exec(this.repo.read(`${RUN}/03.5-code-review.md`))?.[1];
    this.run("lint", "--fix");
    return this.fill("03.5-code-review.md", [
      ...own,
      [/Audit Execution Mode/, "subagent"],
      [/Subagent Availability/, "available"],
      [/Main-Agent/, `\`src/\`, ${bundle}`],
    ]);
  }

  review() {
    this.run("next", "--review");
    this.bundle();
    this.passingReview();
    this.acceptReview().run("lock");
    return this;
  }

  close() {
    for (const name of [
      "04-test-summary",
      "05-manual-qa",
      "06-decisions-update",
      "07-state-update",
      "08-memory-impact",
    ]) {
      this.phase(`${name}.md`);
    }
    return this;
  }

  /** A separate copy, so that tests can share the slow steps. */
  fork() {
    return new Author(this.repo.copy());
  }
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

const planned = once(() => Author.start().plan());
const implemented = once(() => planned().fork().implement());
const reviewed = once(() => implemented().fork().review());
const closed = once(() => reviewed().fork().close());

/** A run that our own commands have carried this far, on the branch `work`, with nothing committed. */
export const runThatIs = {
  planned: () => planned().fork(),
  implemented: () => implemented().fork(),
  reviewed: () => reviewed().fork(),
  closed: () => closed().fork(),
};
