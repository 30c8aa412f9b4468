import { resolve } from "node:path";
import { writeBaseline } from "../authoring/baseline";
import { writeAtomically } from "../authoring/files";
import { lintAndFix } from "../authoring/fix";
import { BASELINE_FILE } from "../model/baseline";
import { counted } from "../model/wording";
import { type LintFlags, lintOptionsOf, reportLint } from "./lint.lazy";
import { say } from "./output";
import { printFindings, type RunFlags, writing } from "./session";

export { runAction, runBundle } from "./delegating";
export { runLock, runReopen } from "./locking";
export { runRecord } from "./recording";
export { runInit, runNew, runNext } from "./scaffolding";

export function saveReport(path: string, text: string): void {
  writeAtomically(resolve(path), text);
}

export async function runFix(targets: string[], flags: LintFlags): Promise<void> {
  reportLint(
    await writing({ repoRoot: flags.repoRoot }, () => lintAndFix(lintOptionsOf(targets, flags))),
    flags,
  );
}

export function runBaseline(flags: RunFlags): Promise<void> {
  return writing(flags, ({ repository }) => {
    const { accepted, remaining } = writeBaseline(repository.root);
    printFindings(remaining);
    say(
      `Wrote ${BASELINE_FILE}, which accepts ${counted(accepted, "finding")} in committed history. Commit it.`,
    );
    if (remaining.length > 0)
      say(
        `${counted(remaining.length, "error")} in work that can still be edited, or is not committed, cannot be accepted.`,
      );
  });
}
