import { isatty } from "node:tty";
import type { CheckOptions } from "../engine/check";
import { printError } from "./output";

const QUIET_MS = 1000;
const REDRAW_MS = 100;

/** Shows how far a long check has come, on a terminal only. */
export function withProgress<T>(work: (hooks: CheckOptions) => T): T {
  const started = Date.now();
  let shownAt = 0;
  try {
    return work({
      onRun(_run, _result, { done, total }) {
        const now = Date.now();
        if (now - started < QUIET_MS || now - shownAt < REDRAW_MS || !isatty(2)) return;
        shownAt = now;
        printError(`\rChecked ${done} of ${total} runs…`);
      },
    });
  } finally {
    if (shownAt > 0) printError("\r\u001b[K");
  }
}
