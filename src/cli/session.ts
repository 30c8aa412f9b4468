import { text } from "node:stream/consumers";
import { isatty } from "node:tty";
import { exclusively } from "../authoring/files";
import { Rejection } from "../authoring/preview";
import { chooseRun } from "../engine/active-run";
import { openProject } from "../engine/open";
import { discoverRuns, loadRuns } from "../engine/select";
import type { Finding } from "../model/finding";
import type { Project } from "../model/project";
import { RecursiveRun } from "../model/recursive/run";
import type { Run } from "../model/run";
import { findingLines, paletteFor } from "../report/terminal";
import { UsageError } from "../snapshot/errors";
import { Repository } from "../snapshot/repository";
import { findRoot } from "../snapshot/root";
import { print, say, wantsColour } from "./output";

export interface RunFlags {
  repoRoot?: string;
  runId?: string;
}

export const cwd = process.cwd();

export function projectAt(root: string): Project {
  return openProject(new Repository(root));
}

export function printFindings(findings: Finding[]): void {
  if (findings.length > 0) print(`${findingLines(findings, paletteFor(wantsColour())).join("\n")}\n\n`);
}

/** Not a blocking read: the writing libraries handle signals, so that would be deaf to Ctrl-C. */
export async function readStandardInput(): Promise<string> {
  return isatty(0) ? "" : text(process.stdin);
}

/** Runs a writing command alone in its repository, and shows the findings behind a refusal. */
export async function writing<T>({ repoRoot }: RunFlags, work: (project: Project) => T): Promise<T> {
  const root = findRoot(repoRoot, cwd);
  try {
    return await exclusively(root, () => work(projectAt(root)));
  } catch (error) {
    if (error instanceof Rejection) printFindings(error.findings);
    throw error;
  }
}

export function recursiveRun(project: Project, named: string | undefined): RecursiveRun {
  const run = chooseRun(project, named, cwd);
  if (run instanceof RecursiveRun) return run;
  throw new UsageError(`This command is for recursive-mode runs, and ${run.id} follows ${run.protocol.id}.`);
}

/** Says what comes next, from the run as it now stands on disk. */
export function sayNextStep({ project, id, protocol }: Run): void {
  const after = projectAt(project.repository.root);
  const [run] = loadRuns(
    after,
    discoverRuns(after, (ref) => ref.id === id && ref.protocol.id === protocol.id),
  );
  const next = run?.nextStep();
  if (next)
    say(
      `Next${next.actor ? ` (${next.actor})` : ""}: ${next.description}`,
      ...(next.command ? [`  ${next.command}`] : []),
    );
  else if (run) say(`The run ${id} is closed.`);
}
