import { writeFile } from "../authoring/files";
import { checkRunId } from "../authoring/scaffold";
import { chooseRun } from "../engine/active-run";
import { checkScope } from "../engine/check-scope";
import { modelOf } from "../engine/open";
import { discoverRuns, loadRuns } from "../engine/select";
import { recordEvent } from "../model/journal/record";
import type { Project } from "../model/project";
import { RUNS_FOLDER, type Run } from "../model/run";
import { UsageError } from "../snapshot/errors";
import { say } from "./output";
import { cwd, type RunFlags, readStandardInput, sayNextStep, writing } from "./session";

/** Some flows begin before any document exists. Each refuses any first event but its own. */
function journalOnlyRun(
  project: Project,
  type: string,
  { runId: id, protocol: wanted }: RecordFlags,
): Run | undefined {
  if (id === undefined || discoverRuns(project, (ref) => ref.id === id).length > 0) return undefined;
  const [protocol, other] = project.config.protocols.filter(
    (one) =>
      modelOf(one).beginsWithJournal &&
      Object.hasOwn(one.definition.journal?.events ?? {}, type) &&
      (wanted ?? one.id) === one.id,
  );
  if (other)
    throw new UsageError(`Several protocols start with a ${type} event. Choose one with --protocol.`);
  if (!protocol) return undefined;
  checkRunId(id);
  return [...loadRuns(project, [{ id, protocol, paths: [`${RUNS_FOLDER}/${id}`] }])][0];
}

interface RecordFlags extends RunFlags {
  protocol?: string;
  data?: string;
  outOfOrder?: boolean;
}

export async function runRecord(type: string, flags: RecordFlags): Promise<void> {
  const json = flags.data === undefined || flags.data === "-" ? await readStandardInput() : flags.data;
  let data: unknown;
  try {
    data = JSON.parse(json.trim() || "{}");
  } catch (error) {
    throw new UsageError(`The event's data is not valid JSON: ${(error as Error).message}`);
  }
  return writing(flags, (project) => {
    const run = journalOnlyRun(project, type, flags) ?? chooseRun(project, flags.runId, cwd);
    const { findings } = checkScope(run);
    const { files, event, warnings } = recordEvent(run, {
      type,
      data,
      at: new Date(),
      outOfOrder: flags.outOfOrder,
      findings,
    });
    for (const { path, text } of files) writeFile(project.repository.root, path, text);
    say(
      `Recorded ${event.type} as event ${event.seq} of ${run.id}.`,
      ...warnings.map((warning) => `Warning: ${warning}`),
    );
    sayNextStep(run);
  });
}
