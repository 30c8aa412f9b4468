import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { countFindings, type LintResult } from "../model/finding";
import { inert } from "../report/escape";

const closed = new Set<number>();

export const isOutputClosed = (): boolean => closed.has(1);

/** Writes all of the text. `process.stdout` would cost several milliseconds of start-up. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader such as `head` may leave early, which is no error.
      if (code === "EPIPE" || code === "EOF") {
        closed.add(descriptor);
        return;
      }
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

export function print(text: string): void {
  // Only the stream converts UTF-8 for a Windows console.
  if (process.platform === "win32" && isatty(1)) process.stdout.write(text);
  else writeAll(1, text);
}

export function printError(text: string): void {
  writeAll(2, text);
}

/** Prints lines that may hold text from an artifact. */
export function say(...lines: string[]): void {
  print(`${lines.map(inert).join("\n")}\n`);
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? TERM !== "dumb" && isatty(1) : FORCE_COLOR !== "0";
}

export function exitCodeFor({ findings, unchecked }: LintResult, strict = false): number {
  const { errors, warnings } = countFindings(findings);
  if (unchecked.length > 0) return 2;
  return errors > 0 || (strict && warnings > 0) ? 1 : 0;
}
