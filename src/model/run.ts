import type { Protocol } from "../protocol/protocol";
import type { RunSummary } from "./finding";
import type { Project } from "./project";
import { Scope } from "./scope";

export const RUNS_FOLDER = ".recursive/run";

/** A run that has been found and not yet read. */
export interface RunRef {
  id: string;
  protocol: Protocol;
  /** The folders and files that belong to it, its home first. They need not all exist. */
  paths: string[];
}

/** One entry in a run's timeline. */
export interface Step {
  name: string;
  state: "done" | "active" | "pending";
  file?: string;
  /** Such as the time of its lock. */
  detail?: string;
  hash?: string;
}

/** Work passed from one party to another: a delegation, a handoff, a return or an escalation. */
export interface Transfer {
  from: string;
  to: string;
  label: string;
  /** Rejected, failed or sent back. */
  setback?: boolean;
}

export interface NextStep {
  description: string;
  command?: string;
  /** Who takes it, where the protocol says. */
  actor?: string;
}

/** A file to write from a template. `{{name}}` in the template is replaced by `values[name]`. */
export interface Scaffold {
  path: string;
  /** Its path under `templates/` without `.md`, or the text itself. */
  template: string | { text: string };
  values: Record<string, string>;
}

export interface ReviewedCommit {
  commit: string;
  /** Without this, no commit has the very files, as after a rebase, and this one first holds the review. */
  isExact: boolean;
  /** The branch's commits up to that one and, where the journal tells, after the start of the work. */
  covered: string[];
}

export abstract class Run extends Scope {
  readonly id: string;
  readonly paths: string[];

  constructor(project: Project, ref: RunRef) {
    super(project, ref.protocol);
    this.id = ref.id;
    this.paths = ref.paths;
  }

  get folder(): string {
    return this.paths[0] ?? "";
  }

  abstract get state(): RunSummary["state"];
  abstract timeline(): Step[];
  /** Absent once the run is closed. */
  abstract nextStep(): NextStep | undefined;

  /** Whether the run says that it is carried out on the branch that is checked out. */
  get isOnItsBranch(): boolean {
    return false;
  }

  /** Its work has begun, and has not yet passed all that the protocol asks for before a merge. */
  abstract get isUnderWay(): boolean;

  /** Which commit since the fork holds the code as the run's journal last saw it reviewed. */
  reviewedSince(_forkPoint: string): ReviewedCommit | undefined {
    return undefined;
  }

  /** Whether a change to these files, which are outside the run, bears on what it has claimed. */
  guards(_paths: string[]): boolean {
    return false;
  }

  transfers(): Transfer[] {
    return [];
  }

  /** What `recursive next` writes: the next legal document, or the one asked for. Throws a `Refusal`. */
  abstract scaffolds(wanted?: string): Scaffold[];
}

/** The step asked for is not legal now. Exit code 1. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export interface StartOptions {
  /** Such as `bugfix`. */
  kind?: string;
  /** Where the request came from. */
  source?: string;
  baseline?: string;
}

/** How a family of protocols finds and reads its runs. Each `src/model/<name>/model.ts` exports one. */
export interface ProtocolModel {
  /** What a protocol's `model` key names. */
  name: string;
  discover(project: Project, protocol: Protocol): RunRef[];
  /** Whether what `discover` found is a run after all. This may look inside it, so it is asked last. */
  isRun?(project: Project, ref: RunRef): boolean;
  /** Reads a batch of runs, announcing to the repository what will be asked about them. */
  load(project: Project, refs: RunRef[]): Run[];
  /** Quick tests that spare reading runs which are plainly closed, or have reviewed no code. */
  mayBeOpen?(project: Project, ref: RunRef): boolean;
  mayGuardCode?(project: Project, ref: RunRef): boolean;
  /** Whether a run may record events before it has a document. */
  beginsWithJournal?: boolean;
  /** Files outside any run that the protocol also describes, with the paths that hold them. */
  shared?: { paths: string[]; load(project: Project, protocol: Protocol): Scope };
  /** What `recursive new` writes. `today` is `YYYY-MM-DD`. */
  start(project: Project, protocol: Protocol, id: string, today: string, options?: StartOptions): Scaffold[];
}
