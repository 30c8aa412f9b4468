import { realpathSync } from "node:fs";
import { pathGiven } from "../authoring/handover";
import { init } from "../authoring/init";
import { checkRunId, writeScaffolds } from "../authoring/scaffold";
import { chooseRun } from "../engine/active-run";
import { modelOf } from "../engine/open";
import { loadRuns, selectTouched } from "../engine/select";
import { RecursiveRun } from "../model/recursive/run";
import { isProductFile } from "../model/recursive/run-diff";
import { addendumScaffold, phaseScaffolds } from "../model/recursive/scaffolds";
import type { Run, Scaffold } from "../model/run";
import { listOf } from "../model/wording";
import { MAIN_PROTOCOL } from "../protocol/load";
import { UsageError } from "../snapshot/errors";
import { folderHolding } from "../snapshot/root";
import { say } from "./output";
import { cwd, projectAt, type RunFlags, sayNextStep, writing } from "./session";

export async function runInit({
  repoRoot,
  protocol = [],
}: {
  repoRoot?: string;
  protocol?: string[];
}): Promise<void> {
  const root = realpathSync(
    repoRoot ?? folderHolding(".recursive", cwd) ?? folderHolding(".git", cwd) ?? cwd,
  );
  const written = init(root, protocol);
  if (written.length === 0) say("This repository is already set up, and was left as it is.");
  else
    say(
      ...written.map((path) => `Wrote ${path}`),
      `Next: commit these files, then run \`recursive new${protocol[0] && protocol[0] !== MAIN_PROTOCOL ? " --protocol <id>" : ""} <run-id>\`.`,
    );
}

interface NewFlags extends RunFlags {
  protocol: string;
  template?: string;
  fromIssue?: string;
  baseline?: string;
  force?: boolean;
}

export function runNew(given: string | undefined, flags: NewFlags): Promise<void> {
  const id = given ?? flags.runId;
  if (id === undefined) throw new UsageError("Give the run an id: `recursive new <run-id>`.");
  checkRunId(id);
  return writing(flags, (project) => {
    const protocol = project.config.protocols.find((one) => one.id === flags.protocol);
    if (!protocol)
      throw new UsageError(
        `The protocol "${flags.protocol}" is not switched on. Run \`recursive init --protocol ${flags.protocol}\`.`,
      );
    const options = { kind: flags.template, source: flags.fromIssue, baseline: flags.baseline };
    const scaffolds = modelOf(protocol).start(
      project,
      protocol,
      id,
      new Date().toISOString().slice(0, 10),
      options,
    );
    const isMain = protocol.id === MAIN_PROTOCOL;
    const dirty = isMain ? [...project.repository.uncommitted.keys()].filter(isProductFile) : [];
    const written = writeScaffolds(project, scaffolds, flags.force);
    say(...written.map((path) => `Wrote ${path}`));
    if (dirty.length > 0)
      say(
        `Note: ${listOf(dirty, "and", 5)} ${dirty.length > 1 ? "differ" : "differs"} from the baseline, and will count as this run's work.`,
      );
    const after = projectAt(project.repository.root);
    for (const run of loadRuns(after, selectTouched(after, written).runs)) sayNextStep(run);
  });
}

interface NextFlags extends RunFlags {
  phase?: string;
  rootCause?: boolean;
  review?: boolean;
  addendum?: string | true;
  upstreamGap?: string;
  previewUrl?: string;
  previewLog?: string;
  force?: boolean;
}

function scaffoldsFor(run: Run, flags: NextFlags): Scaffold[] {
  const { addendum, upstreamGap, force, previewUrl } = flags;
  const phase = flags.phase ?? (flags.rootCause ? "1.5" : flags.review ? "3.5" : undefined);
  if (!(run instanceof RecursiveRun)) {
    if (addendum || upstreamGap)
      throw new UsageError(
        `Addenda belong to recursive-mode runs, and ${run.id} follows ${run.protocol.id}.`,
      );
    return run.scaffolds(phase);
  }
  if (addendum || upstreamGap)
    return [addendumScaffold(run, { phase, upstreamGap, topic: addendum === true ? undefined : addendum })];
  const previewLog = flags.previewLog && pathGiven(run, flags.previewLog, cwd);
  const served =
    previewLog &&
    run.snapshot
      .read(previewLog)
      .text?.match(/https?:\/\/[\w.:/[\]-]+/g)
      ?.at(-1);
  return phaseScaffolds(run, phase, { again: force, previewLog, previewUrl: previewUrl ?? served });
}

export function runNext(given: string | undefined, flags: NextFlags): Promise<void> {
  return writing(flags, (project) => {
    const run = chooseRun(project, given ?? flags.runId, cwd);
    say(...writeScaffolds(project, scaffoldsFor(run, flags), flags.force).map((path) => `Wrote ${path}`));
    sayNextStep(run);
  });
}
