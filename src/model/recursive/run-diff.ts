import type { FileChange } from "../../snapshot/raw-diff";
import { isWithin } from "../../snapshot/snapshot";
import { RUNS_FOLDER } from "../run";
import type { ChangedPaths } from "./changed-paths";
import { isLitter } from "./data";
import type { Origin, Origins } from "./origins";
import type { RecursiveRun } from "./run";

export const isProductFile = (path: string): boolean => !isWithin(path, ".recursive");

/** What takes a look at contents: a receipt has recorded it, and otherwise it is worked out. */
export interface Likeness {
  renames(changes: FileChange[]): Map<string, string>;
  isRebaseOf(change: FileChange, earlierBlob: string): boolean;
}

/** The differences between a run's baseline and one moment, which the locks of one commit share. */
export class RunDiff {
  #changes?: FileChange[];
  #productChanges?: FileChange[];
  #renames?: Map<string, string>;

  constructor(
    private readonly run: RecursiveRun,
    /** Every path that differs. */
    readonly unfiltered: ChangedPaths,
    private readonly likeness: Likeness,
    /** Absent where a receipt has settled that every change is the run's. */
    readonly origins?: Origins,
  ) {}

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

  /** Whether the file is an earlier blob with nothing but the base branch's changes merged in. */
  isRebaseOf(change: FileChange, earlierBlob: string): boolean {
    return this.likeness.isRebaseOf(change, earlierBlob);
  }

  renamedTo({ path, after }: FileChange): string | undefined {
    if (after) return undefined;
    this.#renames ??= this.likeness.renames(this.changes);
    return this.#renames.get(path);
  }
}
