import { spawnSync } from "node:child_process";
import { BIN } from "../test/support/repo";

export interface Job {
  command: string[];
  cwd: string;
  input?: string;
  env?: NodeJS.ProcessEnv;
  /** Undoes what the last round wrote. It is not timed. */
  before?(): void;
}

export const ours = (cwd: string, ...args: string[]): Job => ({
  command: [process.execPath, BIN, ...args],
  cwd,
});
export const bareNode: Job = { command: [process.execPath, "-e", "0"], cwd: "." };

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

function timeOnce({ command: [program, ...args], cwd, input, env, before }: Job): number {
  before?.();
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd, input, env, maxBuffer: 2 ** 30 });
  const elapsed = performance.now() - started;
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return elapsed;
}

/** The median milliseconds of each whole process. The jobs take turns, so that they share the machine's moods. */
export function medians(jobs: Job[], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => jobs.map(timeOnce));
  return jobs.map((_, index) =>
    percentile(
      times.map((round) => round[index]),
      0.5,
    ),
  );
}

export function peakMegabytes({ command: [program, ...args], cwd }: Job): number {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const { stderr } = spawnSync(program, ["--import", report, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return Math.round(Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024);
}

export const ms = (value: number): string =>
  `${value < 20 ? value.toFixed(1) : Math.round(value).toLocaleString("en")} ms`;
export const times = (value: number): string => `${value.toFixed(1)}x`;

export function heading(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
