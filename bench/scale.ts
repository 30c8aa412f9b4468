import { longJournal } from "../test/support/fixtures/journal-long";
import validRun, { RUN } from "../test/support/fixtures/recursive-mode";
import { Repo } from "../test/support/repo";
import { hookEvent } from "./against-reference";
import { history, runWithChanges, runWithRecords, type Size } from "./generate";
import { keystrokeToDiagnostics, saveToFindings } from "./live";
import { heading, type Job, medians, ms, ours, peakMegabytes, row, times } from "./timing";

const SMALL: Size = { runs: 100, commits: 2000, files: 10_000 };
const REVIEW = `${RUN}/03.5-code-review.md`;

function growth(title: string, small: Repo, large: Repo): void {
  const [before, after] = medians(
    [small, large].map(({ root }) => ours(root, "lint")),
    3,
  );
  row(title, ms(before), ms(after), times(after / before), `${peakMegabytes(ours(large.root, "lint"))} MB`);
}

/** Each command about one run, with that run in its review on a branch of its own. */
function oneRunJobs(repo: Repo): Record<string, Job> {
  const { root } = repo;
  const run = validRun().stopAt("03.5", { draft: true });
  run.edit("/test/fetch.test.js", "twice", "two times");
  const files = run.seal(repo.head);
  repo.git("switch", "--quiet", "--create", "work");
  repo.write(files).commit();
  const undo = (): void => void repo.shell(`git checkout -q HEAD -- ${RUN}; git clean -qfd ${RUN}`);
  const writes = (job: Job, prepare?: () => void): Job => ({ ...job, before: () => [undo(), prepare?.()] });
  const touch = (): void => void repo.write({ [REVIEW]: `${files[REVIEW]}\nMore\n` }).git("add", REVIEW);
  return {
    "`lint <run>`": writes(ours(root, "lint", "add-retry")),
    "`lint --staged`": writes(ours(root, "lint", "--staged"), touch),
    "`lint --base`": ours(root, "lint", "--base", "main"),
    "`lint <run> --fix`": writes(ours(root, "lint", "add-retry", "--fix")),
    "`status <run>`": ours(root, "status", "add-retry"),
    "`bundle`": writes(ours(root, "bundle", "--audit-question", "Is R1 met?")),
    "`action`": writes(ours(root, "action", "--failed", "It timed out.")),
    "`lock`": writes(ours(root, "lock")),
    "`next`": writes(ours(root, "next"), () => repo.cli(["lock"])),
    "`route resolve`": ours(root, "route", "resolve", "--role", "tester"),
    "Hook before a write": writes(hookEvent(root, "PreToolUse", REVIEW)),
    "Hook after a write": hookEvent(root, "PostToolUse", REVIEW),
    "Hook at a stop": writes(hookEvent(root, "Stop", REVIEW)),
  };
}

async function commands(repos: Repo[]): Promise<void> {
  heading(
    "Commands about one run",
    "Command",
    "No other run",
    "1,000 runs",
    "1,000 runs, 20,000 commits, 100,000 files",
  );
  const jobs = repos.map(oneRunJobs);
  for (const title of Object.keys(jobs[0]))
    row(
      title,
      ...medians(
        jobs.map((each) => each[title]),
        3,
      ).map(ms),
    );
  const live: string[][] = [["Save to findings, p95"], ["Keystroke to diagnostics, p95"]];
  for (const repo of repos) {
    live[0].push(ms((await saveToFindings(repo, REVIEW)).latency));
    live[1].push(ms((await keystrokeToDiagnostics(repo, REVIEW)).latency));
  }
  for (const cells of live) row(...cells);
}

export async function atScale(): Promise<void> {
  heading("`lint` on ten times the input", "Input", "Smaller", "Larger", "Ratio", "Peak memory");
  const small = await history(SMALL);
  const manyRuns = await history({ runs: 1000, commits: 2000, files: 10 });
  const large = await history({ runs: 1000, commits: 20_000, files: 100_000 });
  growth("100 to 1,000 runs", await history({ runs: 100, commits: 200, files: 10 }), manyRuns);
  growth("2,000 to 20,000 commits", small, await history({ ...SMALL, commits: 20_000 }));
  growth("10,000 to 100,000 tracked files", small, await history({ ...SMALL, files: 100_000 }));
  growth("All three at once", small, large);
  growth("12 to 120 action records", runWithRecords(12), runWithRecords(120));
  growth("300 to 3,000 changed files", runWithChanges(300), runWithChanges(3000));
  growth(
    "1,000 to 10,000 journal events",
    Repo.create(longJournal(1000)).commit(),
    Repo.create(longJournal(10_000)).commit(),
  );

  heading("Formats, on 100 runs", "Command", "Time");
  const formats = [
    ...["terminal", "json", "github", "sarif", "gitlab", "junit"].map((one) => ["lint", one]),
    ...["terminal", "json", "markdown"].map((one) => ["status", one]),
  ];
  const taken = medians(
    formats.map(([command, format]) => ours(small.root, command, "--format", format)),
    3,
  );
  for (const [index, [command, format]] of formats.entries())
    row(`\`${command} --format ${format}\``, ms(taken[index]));

  await commands([validRun().start(), manyRuns, large]);
  const { megabytes } = await keystrokeToDiagnostics(validRun().build(), REVIEW, 10_000);
  console.log(`\nThe language server's memory after each 1,000 of 10,000 edits: ${megabytes.join(", ")} MB.`);
}
