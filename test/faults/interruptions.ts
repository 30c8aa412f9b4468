import { spawn, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { type Author, runThatIs } from "../support/author";
import { RUN } from "../support/fixtures/recursive-mode";
import { BIN, type Repo } from "../support/repo";

const REVIEW = [
  "--read-all",
  "--reviewed-all",
  "--action-taken",
  "Read",
  "--finding",
  "No issues in R1",
  "--verdict",
  "PASS",
];

function then(author: Author, prepare: (author: Author) => unknown) {
  prepare(author);
  return author.repo;
}

/** Each writing command, with a repository that is ready for it. */
export const TRIALS: Record<string, [start: () => Repo, ...args: string[]]> = {
  init: [() => runThatIs.planned().repo.write({ "AGENTS.md": "# Ours\n" }), "init", "--protocol", "handoff"],
  new: [() => runThatIs.planned().repo, "new", "second"],
  next: [() => runThatIs.planned().repo, "next"],
  lock: [
    () => then(runThatIs.reviewed(), (author) => [author.run("next"), author.fill("04-test-summary.md")]),
    "lock",
    "4",
  ],
  reopen: [() => runThatIs.reviewed().repo, "reopen", "2", "--reason", "A step was missing."],
  bundle: [
    () => then(runThatIs.implemented(), (author) => author.run("next", "--review")),
    "bundle",
    "--audit-question",
    "Is R1 met?",
  ],
  action: [
    () => then(runThatIs.implemented(), (author) => [author.run("next", "--review"), author.bundle()]),
    "action",
    ...REVIEW,
  ],
  fix: [
    () => then(runThatIs.planned(), (author) => author.run("next")).write({ "src/new.js": "1\n" }),
    "lint",
    "--fix",
  ],
  baseline: [() => runThatIs.reviewed().repo.commit(), "baseline"],
};

/** The lines that an author wrote. Commands may change lock lines and blanks, and nothing else. */
export function authorsLines(repo: Repo): string[] {
  const text = repo.shell(`cat ${RUN}/0*.md; cat AGENTS.md 2>/dev/null || true`);
  return text.split("\n").filter((line) => !/^(?:Status|LockedAt|LockHash):|<|^- none$/.test(line));
}

const KILLER = `${__dirname}/kill-at.cjs`;

/** Kills the command just before its nth change to the disk. False where it needs fewer. */
export function killAt(repo: Repo, args: string[], nth: number): boolean {
  const env = { ...process.env, KILL_AT: String(nth) };
  const { signal } = spawnSync(process.execPath, ["--require", KILLER, BIN, ...args], {
    cwd: repo.root,
    env,
  });
  // The lock of a killed command lapses by itself; this spares the wait.
  rmSync(`${repo.root}/.recursive/run/.lock`, { recursive: true, force: true });
  return signal === "SIGKILL";
}

/** Runs the command with no room for a file to grow past a few bytes, as on a full disk. */
export function withNoRoom(repo: Repo, args: string[]): Promise<{ status: number | null; stderr: string }> {
  // A full disk sends no signal, so the one that comes with this limit is taken here.
  const quiet = 'data:text/javascript,process.on("SIGXFSZ",()=>{})';
  const child = spawn(
    "sh",
    ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, "--import", quiet, BIN, ...args],
    { cwd: repo.root },
  );
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  return new Promise((resolve) => child.on("close", (status) => resolve({ status, stderr })));
}
