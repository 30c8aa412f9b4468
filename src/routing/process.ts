import { spawnSync } from "node:child_process";
import spawn from "cross-spawn";
import { groupBy } from "../model/collections";

export interface Outcome {
  /** Null where the program did not start or did not end by itself. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: Buffer;
  /** Why there is no exit code, or why the output is not whole. */
  problem?: string;
}

export const MOST_OUTPUT_BYTES = 32 * 1024 * 1024;
const GRACE_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Every process below one, including those that have left its group. */
function descendantsOf(pid: number): number[] {
  const rows = (spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "")
    .trim()
    .split("\n");
  const children = groupBy(
    rows.map((row) => row.trim().split(/\s+/).map(Number)),
    ([, parent]) => parent,
  );
  const found = [pid];
  for (const parent of found) found.push(...(children.get(parent) ?? []).map(([child = 0]) => child));
  return found;
}

function killTree(pid: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  for (const target of [-pid, ...descendantsOf(pid)]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
}

/** Runs a program with no shell. A time-out, a signal or too much output ends it with all that it started. */
export function runProgram(
  [program = "", ...args]: string[],
  cwd: string,
  input: string,
  timeoutMs: number,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let size = 0;
    let problem: string | undefined;
    let child: ReturnType<typeof spawn>;
    try {
      child = spawn(program, args, { cwd, detached: process.platform !== "win32", windowsHide: true });
    } catch (error) {
      problem = `The command could not be started (${(error as NodeJS.ErrnoException).code}).`;
      resolve({ exitCode: null, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), problem });
      return;
    }
    const stop = (reason: string): void => {
      problem ??= reason;
      if (child.pid) killTree(child.pid);
    };
    const interrupt = (): void => stop("The call was interrupted.");
    const timer = setTimeout(() => stop(`The call timed out after ${timeoutMs} ms.`), timeoutMs);
    for (const signal of SIGNALS) process.on(signal, interrupt);

    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= MOST_OUTPUT_BYTES) chunks[name].push(chunk);
        else if (!problem) stop(`The output passed the limit of ${MOST_OUTPUT_BYTES / 1024 / 1024} MiB.`);
      });
    }
    // A program may well end without reading its input.
    child.stdin?.on("error", () => {});
    child.stdin?.end(input);
    child.on("error", (error: NodeJS.ErrnoException) => {
      problem ??= `The command could not be started (${error.code}).`;
    });
    child.on("exit", () => {
      clearTimeout(timer);
      // Something that it started may still hold its streams open.
      const release = (): void => {
        if (child.pid) killTree(child.pid);
        for (const stream of child.stdio) stream?.destroy();
      };
      const grace = setTimeout(release, GRACE_MS);
      child.on("close", () => clearTimeout(grace));
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      for (const name of SIGNALS) process.off(name, interrupt);
      if (signal) problem ??= `The command was ended by ${signal}.`;
      resolve({
        exitCode: problem ? null : code,
        stdout: Buffer.concat(chunks.stdout),
        stderr: Buffer.concat(chunks.stderr),
        problem,
      });
    });
  });
}
