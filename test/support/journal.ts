import { checkScope } from "../../src/engine/check-scope";
import { openProject } from "../../src/engine/open";
import { discoverRuns, loadRuns } from "../../src/engine/select";
import { recordEvent } from "../../src/model/journal/record";
import type { JournaledRun } from "../../src/model/journal/run";
import { Repository } from "../../src/snapshot/repository";
import type { Repo } from "./repo";

export interface RecordOptions {
  outOfOrder?: boolean;
  at?: string;
  /** Lints the run first, as the command does. Only the guard `no-errors` needs that. */
  lint?: boolean;
}

export function openRun(repo: Repo, id: string) {
  const project = openProject(new Repository(repo.root));
  const refs = discoverRuns(project).filter((ref) => ref.id === id);
  const [run] = loadRuns(project, refs);
  if (!run) throw new Error(`There is no run ${id}.`);
  return run as JournaledRun;
}

/** `recursive record` without a process. It throws what the command would report. */
export function record(
  repo: Repo,
  id: string,
  type: string,
  data: unknown = {},
  options: RecordOptions = {},
) {
  const { outOfOrder, at = "2030-01-01T09:00:00Z", lint } = options;
  const run = openRun(repo, id);
  const findings = lint ? checkScope(run).findings : [];
  const recorded = recordEvent(run, { type, data, at: new Date(at), outOfOrder, findings });
  for (const { path, text } of recorded.files) repo.write({ [path]: text });
  return { ...recorded, next: run.journal.nextSteps() };
}
