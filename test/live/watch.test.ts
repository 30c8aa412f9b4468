import { spawn } from "node:child_process";
import { cpSync, renameSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { BIN, type Repo } from "../support/repo";

const DRAFT = `${RUN}/03-implementation-summary.md`;
const drafting = () => validRun().stopAt("03", { draft: true }).build();

function watch(repo: Repo, ...flags: string[]) {
  const child = spawn(process.execPath, [BIN, "watch", ...flags], { cwd: repo.root });
  onTestFinished(() => void child.kill());
  const lines: string[] = [];
  createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  const settle = (assertion: () => void) => vi.waitFor(assertion, { timeout: 20_000, interval: 20 });
  const shows = (...rules: string[]) =>
    settle(() => {
      const { findings, unchecked } = JSON.parse(lines.at(-1) ?? "");
      expect([...findings.map(({ rule }) => rule), ...unchecked.map(() => "unchecked")]).toEqual(rules);
    });
  return { lines, settle, shows };
}

test("follows artifacts, product files, configuration, commits and branches", async () => {
  const repo = drafting();
  const { shows } = watch(repo, "--format", "json");
  await shows();
  const sound = repo.read(DRAFT);
  repo.write({ [`${DRAFT}.tmp`]: sound.replace("## Gaps Found\n\n- None.", "## Gaps Found\n\n- One.") });
  renameSync(`${repo.root}/${DRAFT}.tmp`, `${repo.root}/${DRAFT}`);
  await shows("audit/no-open-gaps");
  for (let length = 0; length < 50; length++) repo.write({ [DRAFT]: sound.slice(0, length * 20) });
  repo.write({ [DRAFT]: sound, "build/out.js": "ignored\n" });
  await shows();
  repo.write({ "src/new/deep/extra.js": "1\n" });
  await shows("diff/accounted-for");
  repo.write({ ".recursive/config/recursive-lint.yaml": "ignorePaths: [" });
  await shows("unchecked");
  repo.write({ ".recursive/config/recursive-lint.yaml": "ignorePaths: [src/new]" });
  await shows();
  repo.git("switch", "-qc", "other");
  repo.remove(".recursive/config").commit();
  await shows("diff/accounted-for");
  repo.git("switch", "-q", "main");
  await shows();
});

test("survives .recursive/ being removed and made again, and writes nothing", async () => {
  const repo = drafting();
  const kept = repo.copy();
  const index = repo.shell("cksum .git/index");
  const { shows } = watch(repo, "--format", "json");
  await shows();
  repo.remove(".recursive");
  await shows("unchecked");
  cpSync(`${kept.root}/.recursive`, `${repo.root}/.recursive`, { recursive: true });
  await shows();
  cpSync(`${kept.root}/.recursive`, `${repo.remove(".recursive").root}/.recursive`, { recursive: true });
  await new Promise((resolve) => setTimeout(resolve, 300));
  repo.edit(DRAFT, "## Changes Applied", "## Other");
  await shows("structure/sections");
  expect(repo.shell("cksum .git/index")).toBe(index);
});

test("through a pipe, it prints only what changed", async () => {
  const repo = drafting();
  const { lines, settle } = watch(repo);
  await settle(() => expect(lines).toEqual(["No errors in 1 run."]));
  repo.edit(DRAFT, "Audit: PASS", "Audit: maybe");
  await settle(() => expect(lines.at(-1)).toBe("1 error in 1 run."));
  repo.edit(DRAFT, "Audit: maybe", "Audit: PASS");
  await settle(() => expect(lines.at(-1)).toBe("No errors in 1 run."));
  expect(lines.filter((line) => line.includes("gate/verdicts")).map((line) => line[0])).toEqual(["+", "-"]);
});
