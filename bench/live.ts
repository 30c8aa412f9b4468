import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { openEditor } from "../test/support/editor";
import { BIN, type Repo } from "../test/support/repo";
import { percentile } from "./timing";

/** The text with a different wrong gate each time, so that every edit changes the findings. */
const edited = (text: string, round: number): string =>
  text.replace(/Approval: (?:PASS|FAIL)/, `Approval: round ${round}`);

/** The processor time of a process in milliseconds, and its resident megabytes. Linux only. */
function usageOf(pid: number | undefined): { cpu: number; megabytes: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  return { cpu: (fields[11] + fields[12]) * 10, megabytes: Math.round(fields[21] / 256) };
}

/** Waits out the start-up, in which every folder gets its watch. */
async function untilIdle(pid: number | undefined): Promise<void> {
  for (let before = -1; before !== usageOf(pid).cpu; await pause(1000)) before = usageOf(pid).cpu;
}

/** From a save to its findings on the pipe, at the 95th percentile, and the cost of five idle seconds. */
export async function saveToFindings(
  repo: Repo,
  path: string,
  rounds = 60,
): Promise<{ latency: number; idleCpu: number }> {
  const text = repo.read(path);
  const watcher = spawn(process.execPath, [BIN, "watch", "--format", "json"], { cwd: repo.root });
  const lines = createInterface({ input: watcher.stdout })[Symbol.asyncIterator]();
  await lines.next();
  await untilIdle(watcher.pid);
  const latencies: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    repo.write({ [path]: edited(text, round) });
    while (!(await lines.next()).value.includes(`round ${round}`));
    latencies.push(performance.now() - started);
    await pause(50);
  }
  await pause(10_000);
  const before = usageOf(watcher.pid).cpu;
  await pause(5000);
  const idleCpu = usageOf(watcher.pid).cpu - before;
  watcher.kill();
  repo.write({ [path]: text });
  return { latency: percentile(latencies, 0.95), idleCpu };
}

/** From a keystroke to its diagnostics, at the 95th percentile, and the memory after each tenth of the edits. */
export async function keystrokeToDiagnostics(
  repo: Repo,
  path: string,
  rounds = 200,
): Promise<{ latency: number; megabytes: number[] }> {
  const text = repo.read(path);
  const editor = await openEditor(repo.root);
  await editor.open(path, text);
  await untilIdle(editor.pid);
  const latencies: number[] = [];
  const megabytes: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    const started = performance.now();
    await editor.change(path, edited(text, round));
    latencies.push(performance.now() - started);
    if (round % (rounds / 10) === 0) megabytes.push(usageOf(editor.pid).megabytes);
  }
  editor.close();
  return { latency: percentile(latencies, 0.95), megabytes };
}
