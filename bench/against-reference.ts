import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { Repo, scratchFolder } from "../test/support/repo";
import { keystrokeToDiagnostics, saveToFindings } from "./live";
import { bareNode, heading, type Job, medians, ms, ours, row, times } from "./timing";

const ONE_RUN = "12-router-runtime-hardening-operations";

export function hookEvent(cwd: string, name: string, path: string): Job {
  const event = {
    hook_event_name: name,
    cwd,
    tool_name: "Write",
    tool_input: { file_path: `${cwd}/${path}`, content: "text" },
  };
  return { ...ours(cwd, "hook", "run"), input: JSON.stringify(event) };
}

export async function againstReference(checkout: string, corpus: string): Promise<void> {
  const repo = new Repo(scratchFolder());
  repo.git("clone", "--quiet", corpus, ".");
  repo.shell("sleep 1; git status --porcelain");
  const { root } = repo;
  // A version manager's shim would add its own start-up to the reference's time.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  }).trim();
  const reference = (...args: string[]): Job => ({
    command: [python, `${checkout}/skills/recursive-mode/scripts/lint-recursive-run.py`, ...args],
    cwd: root,
  });
  const ids = readdirSync(`${root}/.recursive/run`).filter((id) => !id.startsWith("."));
  const sizeOf = (id: string): number =>
    Number(repo.shell(`find '.recursive/run/${id}' -name '*.md' -exec cat {} + | wc -c`));
  const [largest] = ids.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const one = ids.includes(ONE_RUN) ? ONE_RUN : largest;

  heading("Against the reference tool", "Work", "Reference", "Ours", "Ratio", "Target");
  const compare = (title: string, [theirs, own]: number[], target: string): void =>
    row(title, ms(theirs), ms(own), times(theirs / own), target);
  const compareLint = (title: string, theirs: Job, own: Job, rounds: number, target: string): void => {
    const withoutBytecode = { ...own, env: { ...process.env, NODE_DISABLE_COMPILE_CACHE: "1" } };
    const [slow, built, bare] = medians([theirs, own, withoutBytecode], rounds);
    compare(title, [slow, built], target);
    compare("The same, without the build's bytecode", [slow, bare], target);
  };
  compareLint(`All ${ids.length} runs`, reference("--all-runs"), ours(root, "lint"), 7, "10x");
  compareLint(
    `Run \`${one.slice(0, 2)}\` alone`,
    reference("--run-id", one),
    ours(root, "lint", one),
    21,
    "3x",
  );
  const [theirs] = medians([reference("--run-id", largest)], 7);
  const path = `.recursive/run/${largest}/03-implementation-summary.md`;
  const watched = await saveToFindings(repo, path);
  compare(
    `Save to findings in \`watch\`, largest run (\`${largest.slice(0, 2)}\`), p95`,
    [theirs, watched.latency],
    "4x",
  );
  compare(
    "Keystroke to diagnostics, same run, p95",
    [theirs, (await keystrokeToDiagnostics(repo, path)).latency],
    "20x",
  );

  heading("Calls that touch no run", "Work", "`node -e 0`", "Ours", "Ratio", "Target");
  repo.write({ "new.js": "1\n" }).git("add", "new.js");
  const idle = {
    "`lint --staged`": ours(root, "lint", "--staged"),
    "Hook before a write": hookEvent(root, "PreToolUse", "new.js"),
    "Hook after a write": hookEvent(root, "PostToolUse", "new.js"),
  };
  const [node, ...own] = medians([bareNode, ...Object.values(idle)], 31);
  for (const [index, title] of Object.keys(idle).entries())
    row(title, ms(node), ms(own[index]), times(own[index] / node), "at most 3x");
  console.log(`\nAn idle watcher used ${watched.idleCpu} ms of processor time in 5 s.`);
}
