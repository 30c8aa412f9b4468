import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { writeAction } from "../authoring/action";
import { type ActionRequest, parseActionRequest } from "../authoring/action-request";
import { writeBaseline } from "../authoring/baseline";
import { type BundleRequest, handoffText, writeBundle } from "../authoring/bundle";
import { writeAtomically, writeFile } from "../authoring/files";
import { lintAndFix } from "../authoring/fix";
import { pathGiven } from "../authoring/handover";
import { init } from "../authoring/init";
import { lockFile } from "../authoring/lock";
import { isError, preview, Rejection } from "../authoring/preview";
import { reopen } from "../authoring/reopen";
import { checkRunId, writeScaffolds } from "../authoring/scaffold";
import { chooseRun } from "../engine/active-run";
import { checkScope } from "../engine/check-scope";
import { modelOf } from "../engine/open";
import { discoverRuns, loadRuns, selectTouched } from "../engine/select";
import { cleanPath } from "../markdown/citations";
import { BASELINE_FILE } from "../model/baseline";
import { recordEvent } from "../model/journal/record";
import type { Project } from "../model/project";
import type { Lockable } from "../model/recursive/lockable";
import { phaseCalled } from "../model/recursive/phase-reference";
import { RecursiveRun } from "../model/recursive/run";
import { isProductFile } from "../model/recursive/run-diff";
import { addendumScaffold, phaseScaffolds } from "../model/recursive/scaffolds";
import { Refusal, RUNS_FOLDER, type Run, type Scaffold } from "../model/run";
import { counted, listOf } from "../model/wording";
import { MAIN_PROTOCOL } from "../protocol/load";
import { findingLines, paletteFor } from "../report/terminal";
import { withAttempt } from "../routing/attempts";
import { UsageError } from "../snapshot/errors";
import { folderHolding, pathInRoot } from "../snapshot/root";
import { nameOf } from "../snapshot/snapshot";
import { type LintFlags, lintOptionsOf, reportLint } from "./lint.lazy";
import { print, printError, say } from "./output";
import {
  cwd,
  printFindings,
  projectAt,
  type RunFlags,
  readStandardInput,
  recursiveRun,
  sayNextStep,
  writing,
} from "./session";

export function saveReport(path: string, text: string): void {
  writeAtomically(resolve(path), text);
}

export async function runFix(targets: string[], flags: LintFlags): Promise<void> {
  reportLint(
    await writing({ repoRoot: flags.repoRoot }, () => lintAndFix(lintOptionsOf(targets, flags))),
    flags,
  );
}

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

interface LockFlags extends RunFlags {
  artifact?: string;
  dryRun?: boolean;
  reopen?: boolean;
  reason?: string;
}

/** The run and the files that a phase number, a file name or a path stands for. */
function targetsOf(
  project: Project,
  target: string | undefined,
  { runId }: LockFlags,
): { run: RecursiveRun; files?: Lockable[] } {
  const { root } = project.repository;
  const paths = target === undefined ? [] : [pathInRoot(root, resolve(cwd, target)), cleanPath(target)];
  const path = paths.find((one) => one?.startsWith(`${RUNS_FOLDER}/`) && project.snapshot.kind(one));
  const run = recursiveRun(project, runId ?? path?.split("/")[2]);
  if (target === undefined) return { run };
  const named = run.lockables.find((file) =>
    path ? file.path === path : file.path.endsWith(`/${cleanPath(target).replace(/\.md$/, "")}.md`),
  );
  const unreadable = run.unreadable.find((file) => file.path === path || nameOf(file.path) === target);
  if (unreadable) throw new Refusal(`${unreadable.path} ${unreadable.problem}.`);
  if (named) return { run, files: [named] };
  if (/[/\\]|addendum/.test(target))
    throw new UsageError(`${target} is not a phase or an addendum of the run ${run.id}.`);
  const type = phaseCalled(run, target);
  const files = run.phases.filter(
    (phase) => phase.type === type || (/^0+$/.test(target) && phase.number === 0),
  );
  if (files.length === 0) throw new Refusal(`${type.definition.match} does not exist, or cannot be read.`);
  return { run, files };
}

export function runReopen(target: string | undefined, flags: LockFlags): Promise<void> {
  return writing(flags, (project) => {
    const { run, files } = targetsOf(project, target ?? flags.artifact, flags);
    const file = files?.[0] ?? run.phases.findLast(({ lock }) => lock);
    if (!file) throw new Refusal(`Nothing in the run ${run.id} is locked.`);
    say(...reopen(file, flags.reason ?? "").map(({ path }) => `Reopened ${path}`));
    sayNextStep(run);
  });
}

export function runLock(target: string | undefined, flags: LockFlags): Promise<void> {
  if (flags.reopen && flags.dryRun) throw new UsageError("--dry-run does not go with --reopen.");
  if (flags.reopen) return runReopen(target, flags);
  return writing(flags, (project) => {
    const { root } = project.repository;
    const { run, files } = targetsOf(project, target ?? flags.artifact, flags);
    const active = run.phases.filter(({ lock, number }) => !lock && number === run.activePhase?.number);
    const chosen = files ?? (active.length > 0 ? active : run.addenda.filter(({ lock }) => !lock));
    if (chosen.length === 0 && run.unreadable[0])
      throw new Refusal(`${run.unreadable[0].path} ${run.unreadable[0].problem}.`);
    if (chosen.length === 0) say(`The run ${run.id} has no draft to lock.`);
    for (const [index, stale] of chosen.entries()) {
      // The second phase 0 file is locked on top of the first.
      const fresh = index === 0 ? run : recursiveRun(projectAt(root), run.id);
      const file = fresh.lockables.find(({ path }) => path === stale.path) ?? stale;
      if (file.lock) {
        const faults = preview(fresh, new Map()).findings.filter(
          (one) => isError(one) && [file.path, file.receiptPath].includes(one.file),
        );
        if (faults.length > 0)
          throw new Rejection(`${file.name} says LOCKED, and its lock is not valid.`, faults);
        say(`${file.path} is already locked.`);
      } else {
        printFindings(lockFile(file, flags));
        say(flags.dryRun ? `${file.path} can be locked.` : `Locked ${file.path}`);
      }
    }
    if (!flags.dryRun) sayNextStep(run);
  });
}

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

export function runAction(flags: RunFlags & ActionRequest & { stdin?: boolean }): Promise<void> {
  const isDescribed = flags.finding || flags.failed !== undefined || flags.fromAttempt;
  const input = flags.stdin || !isDescribed ? readStandardInput() : "";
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

/** Some flows begin before any document exists. Each refuses any first event but its own. */
function journalOnlyRun(
  project: Project,
  type: string,
  { runId: id, protocol: wanted }: RecordFlags,
): Run | undefined {
  if (id === undefined || discoverRuns(project).some((ref) => ref.id === id)) return undefined;
  const [protocol, other] = project.config.protocols.filter(
    (one) => Object.hasOwn(one.definition.journal?.events ?? {}, type) && (wanted ?? one.id) === one.id,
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

export function runRecord(type: string, flags: RecordFlags): Promise<void> {
  const json = (flags.data === undefined || flags.data === "-" ? readStandardInput() : flags.data).replace(
    /^\uFEFF/,
    "",
  );
  let data: unknown;
  try {
    data = JSON.parse(json.trim() || "{}");
  } catch (error) {
    throw new UsageError(`The event's data is not valid JSON: ${(error as Error).message}`);
  }
  return writing(flags, (project) => {
    const run = journalOnlyRun(project, type, flags) ?? chooseRun(project, flags.runId, cwd);
    const { findings } = checkScope(run);
    const { files, event, warnings, next } = recordEvent(run, {
      type,
      data,
      at: new Date(),
      outOfOrder: flags.outOfOrder,
      findings,
    });
    for (const { path, text } of files) writeFile(project.repository.root, path, text);
    const steps = next.flatMap(({ actor, description, command }) => [
      `Next${actor ? ` (${actor})` : ""}: ${description}`,
      ...(command ? [`  ${command}`] : []),
    ]);
    say(
      `Recorded ${event.type} as event ${event.seq} of ${run.id}.`,
      ...warnings.map((warning) => `Warning: ${warning}`),
      ...steps,
    );
  });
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
