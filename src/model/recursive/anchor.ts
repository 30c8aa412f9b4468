import type { Tree } from "../../snapshot/commit-trees";
import { CannotCheck } from "../../snapshot/errors";
import type { FileChange } from "../../snapshot/raw-diff";
import { isWithin, parentOf } from "../../snapshot/snapshot";
import { RUNS_FOLDER } from "../run";
import { isLitter } from "./data";
import { Locator } from "./locator";
import type { Lockable } from "./lockable";
import { type Origin, Origins } from "./origins";
import type { PinningReceipt } from "./receipt";
import { findRenames } from "./renames";
import type { RecursiveRun } from "./run";

export const SHALLOW_CLONE =
  "This is a shallow clone, so claims could not be compared with history. " +
  "Run `git fetch --unshallow`, or set `fetch-depth: 0` in CI.";

export const isProductFile = (path: string): boolean => !isWithin(path, ".recursive");

/** The differences between a run's baseline and one moment, which the locks of one commit share. */
export class RunDiff {
  #changes?: FileChange[];
  #productChanges?: FileChange[];
  #folders?: Set<string>;
  #renames?: Map<string, string>;

  constructor(
    private readonly run: RecursiveRun,
    /** Every path that differs. */
    readonly unfiltered: ReadonlyMap<string, FileChange>,
    private readonly findRenamed: (changes: FileChange[]) => Map<string, string>,
    /** Absent where a receipt has settled that every change is the run's. */
    readonly origins?: Origins,
  ) {}

  /** Whether the path is a file that differs, or a folder with one. */
  touches(path: string): boolean {
    if (!this.#folders) {
      this.#folders = new Set();
      for (const file of this.unfiltered.keys()) {
        for (let folder = parentOf(file); folder && !this.#folders.has(folder); folder = parentOf(folder))
          this.#folders.add(folder);
      }
    }
    return this.unfiltered.has(path) || this.#folders.has(path);
  }

  originOf(change: FileChange): Origin {
    return this.origins?.of(change) ?? "run";
  }

  /** Without run folders and litter. */
  get candidates(): FileChange[] {
    return [...this.unfiltered.values()].filter(
      ({ path }) => !isWithin(path, RUNS_FOLDER) && !isLitter(this.run.protocol, path),
    );
  }

  /** The run's changes: without those, configured paths and what came from the base branch. */
  get changes(): FileChange[] {
    const { config } = this.run.project;
    this.#changes ??= this.candidates.filter(
      (one) => !config.ignoresPath(one.path) && this.originOf(one) !== "base",
    );
    return this.#changes;
  }

  get productChanges(): FileChange[] {
    this.#productChanges ??= this.changes.filter(({ path }) => isProductFile(path));
    return this.#productChanges;
  }

  renamedTo({ path, after }: FileChange): string | undefined {
    if (after) return undefined;
    this.#renames ??= this.findRenamed(this.changes);
    return this.#renames.get(path);
  }
}

/**
 * The moment that a claim is compared with: a receipt of ours, else the first commit that holds the lock,
 * else the state being judged.
 */
export class Anchor {
  readonly receipt?: PinningReceipt;
  readonly paths: Locator;
  #tree?: Tree;
  #pinned?: RunDiff;

  constructor(
    readonly run: RecursiveRun,
    private readonly locked?: Partial<Pick<Lockable, "pinningReceipt" | "lockCommit">>,
  ) {
    this.receipt = locked?.pinningReceipt;
    this.paths = new Locator(run, this);
  }

  get commit(): string | undefined {
    const commit = this.locked?.lockCommit;
    // The oldest commit of a shallow clone seems to have added everything.
    if (commit?.parents.length === 0 && !this.receipt && this.run.project.repository.isShallow) {
      throw new CannotCheck(SHALLOW_CLONE);
    }
    return commit?.id;
  }

  /** The files of that commit or, with none, of the state being judged. Ignored files are not among them. */
  get tree(): Tree {
    if (this.#tree) return this.#tree;
    const { repository } = this.run.project;
    const { commit } = this;
    this.#tree = commit ? repository.trees.at(commit) : repository.current;
    return this.#tree;
  }

  /** Absent where the run has no usable baseline, which is reported on its own. */
  get diff(): RunDiff | undefined {
    if (this.receipt) {
      this.#pinned ??= this.#diffIn(this.receipt);
      return this.#pinned;
    }
    const { baseline, diffs, project } = this.run;
    if (!baseline) return undefined;
    const { commit } = this;
    if (!diffs.has(commit)) {
      const unfiltered = new Map(
        project.repository.diff(baseline, commit).map((change) => [change.path, change]),
      );
      const renamed = (changes: FileChange[]) => findRenames(changes, project.repository, this.tree);
      diffs.set(commit, new RunDiff(this.run, unfiltered, renamed, new Origins(this.run, baseline, commit)));
    }
    return diffs.get(commit);
  }

  #diffIn({ changed_files: files }: PinningReceipt): RunDiff {
    const changes = files.map(({ path, before, after }): [string, FileChange] => [
      path,
      { path, before: before ?? undefined, after: after ?? undefined, mode: "100644" },
    ]);
    const renames = new Map(
      files.flatMap(({ path, renamed_to }) => (renamed_to ? [[path, renamed_to]] : [])),
    );
    return new RunDiff(this.run, new Map(changes), () => renames);
  }
}
