import { isatty } from "node:tty";
import { isOutputClosed, printError } from "../cli/output";
import { withProgress } from "../cli/progress";
import { LiveWorkspace } from "../engine/live";
import { selectNamed } from "../engine/select";
import type { RunRef } from "../model/run";
import { inert } from "../report/escape";
import { findRoot } from "../snapshot/root";
import { isWithin } from "../snapshot/snapshot";
import { changesView, jsonView, screenView } from "./views";

export async function runWatch(
  given: string | undefined,
  flags: { repoRoot?: string; runId?: string; format: string },
): Promise<void> {
  const root = findRoot(flags.repoRoot, process.cwd());
  const only = given ?? flags.runId;
  let active = only;
  const live = new LiveWorkspace(
    root,
    (paths) => refresh(paths),
    (message) => printError(`recursive: ${inert(message)}\n`),
  );
  const wanted =
    only === undefined
      ? undefined
      : selectNamed(live.workspace.project, [only], process.cwd()).runs.map(({ id }) => id);
  const view = flags.format === "json" ? jsonView() : isatty(1) ? screenView() : changesView();

  function refresh(paths: string[]): void {
    const isWanted = (ref: RunRef): boolean => {
      if (paths.some((path) => ref.paths.some((owned) => isWithin(path, owned)))) active = ref.id;
      return wanted?.includes(ref.id) ?? true;
    };
    const update = withProgress((hooks) => live.check(isWanted, hooks));
    view(update, active);
    if (isOutputClosed()) process.exit(0);
  }

  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => process.exit(0));
  await live.start();
  refresh([]);
}
