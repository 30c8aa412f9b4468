import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "../../src";
import setup from "../support/global-setup";
import { Repo, scratchFolder } from "../support/repo";
import expectedRules from "./expected-rules.json";
import { checkWorkflows } from "./workflows";

const MOST_ERRORS = 5;
const corpus = resolve(process.argv[2] ?? "");
const tally = { passed: 0, failed: 0 };

function holds(title: string, isTrue: boolean, found: unknown = "") {
  tally[isTrue ? "passed" : "failed"]++;
  if (!isTrue) console.log(`FAILED ${title}`, found);
}

function clone(bundle: string) {
  const root = scratchFolder();
  execFileSync("git", ["clone", "--quiet", `${corpus}/${bundle}`, root], { stdio: "pipe" });
  return new Repo(root);
}

function lint(repo: Repo) {
  const { status, stdout } = repo.cli(["lint", "--format", "json"]);
  const findings: Finding[] = JSON.parse(stdout).findings;
  return { status, findings: findings.filter(({ severity }) => severity !== "todo") };
}

/** Each case gives its result, by the rules that are recorded for it and no others. */
function checkCases() {
  const repo = clone("cases.bundle");
  for (const { branch, expect } of JSON.parse(readFileSync(`${corpus}/cases.json`, "utf8"))) {
    repo.git("checkout", "--quiet", "--force", `origin/${branch}`);
    const { status, findings } = lint(repo);
    const fired = [...new Set(findings.map(({ rule }) => rule))].sort().join(" ");
    const errors = findings.filter(({ severity }) => severity === "error").length;
    const isRight = status === Number(expect === "error") && (expect === "pass" || findings.length > 0);
    holds(branch, isRight && errors <= MOST_ERRORS && fired === (expectedRules[branch] ?? ""), {
      status,
      fired,
      errors,
    });
  }
}

function checkRealRuns() {
  const repo = clone("real-runs.bundle");
  const { findings } = lint(repo);
  const having = (run: string, severity: string, rule = "", words = "") =>
    findings.filter(
      (one) =>
        one.run?.startsWith(run) &&
        one.severity === severity &&
        one.rule.startsWith(rule) &&
        one.message.includes(words),
    );
  const counts = (title: string, found: Finding[], count: number) =>
    holds(title, found.length === count, found);

  for (const run of ["02", "06", "07", "09"]) counts(`${run} has no errors`, having(run, "error"), 0);
  counts(
    "no run is asked for v2 sections",
    findings.filter(({ message }) => /Requirement Inventory|Requirement Mapping|Plan Drift/.test(message)),
    0,
  );
  for (const run of ["10", "11", "13"])
    counts(`${run} locked its review late`, having(run, "error", "order/lock-times", "Phase 3.5 "), 1);
  counts("12 locked phase 1 late", having("12", "error", "order/lock-times", "Phase 1 "), 1);
  for (const run of ["12", "13"]) counts(`${run} has a fresh bundle`, having(run, "error", "bundle/"), 0);
  counts("01 cites no missing bundle", having("01", "error", "bundle/cited"), 0);
  for (const run of ["04", "10", "14"]) {
    holds(
      `${run} has paths on another machine`,
      having(run, "warning", "", "outside the repository").length > 0,
    );
    counts(`${run} has no missing evidence`, having(run, "error", "evidence/"), 0);
  }
  counts("08 is not asked for later addenda", having("08", "error", "addenda/"), 0);
  counts("14 was locked anew", having("14", "warning", "lock/history"), 6);
  counts("16 has a status that does not exist", having("16", "error", "structure/fields", "COMPLETED"), 2);
  counts("17 ran ahead of phase 0", having("17", "error", "order/one-active-phase"), 2);

  repo.cli(["baseline"]);
  holds("a baseline accepts the history", lint(repo).status === 0);
  const locked = `${findings[0].file.split("/").slice(0, 3).join("/")}/04-test-summary.md`;
  holds("and no edit to it", lint(repo.edit(locked, "## TODO", "## TODO\n- [x] More")).status === 1);
}

const cleanUp = setup();
try {
  checkCases();
  checkRealRuns();
  checkWorkflows(`${corpus}/workflows`, lint, holds);
} finally {
  cleanUp();
}
console.log(`corpus: ${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = Number(tally.failed > 0);
