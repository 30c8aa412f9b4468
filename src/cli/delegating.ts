import { writeAction } from "../authoring/action";
import { type ActionRequest, parseActionRequest } from "../authoring/action-request";
import { type BundleRequest, handoffText, writeBundle } from "../authoring/bundle";
import { findingLines, paletteFor } from "../report/terminal";
import { withAttempt } from "../routing/attempts";
import { print, printError, say } from "./output";
import { cwd, printFindings, type RunFlags, readStandardInput, recursiveRun, writing } from "./session";

export function runBundle(flags: RunFlags & BundleRequest): Promise<void> {
  return writing(flags, (project) => {
    const { bundle, warnings } = writeBundle(recursiveRun(project, flags.runId), flags, cwd);
    // Standard output is the text for the subagent, and nothing else.
    printError(
      [
        ...findingLines(warnings, paletteFor(false)),
        `Wrote ${bundle.path}. Hand this to the subagent:`,
        "",
        "",
      ].join("\n"),
    );
    print(handoffText(bundle));
  });
}

export async function runAction(flags: RunFlags & ActionRequest & { stdin?: boolean }): Promise<void> {
  const isDescribed = flags.finding || flags.failed !== undefined || flags.fromAttempt;
  const input = flags.stdin || !isDescribed ? await readStandardInput() : "";
  const request = { ...(input.trim() ? parseActionRequest(input) : {}), ...flags };
  return writing(flags, (project) => {
    const run = recursiveRun(project, request.runId);
    const { record, warnings } = writeAction(
      run,
      request.fromAttempt ? withAttempt(run, request, cwd) : request,
      cwd,
    );
    printFindings(warnings);
    const next = record.failure
      ? "Next: repair what it found or why it failed, then delegate again (`recursive bundle`, if files changed)."
      : `Next: check its claims against the files, and fill in Subagent Contribution Verification in ${record.phase?.name}.`;
    say(`Wrote ${record.path}`, next);
  });
}
