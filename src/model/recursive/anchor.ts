import type { Tree } from "../../snapshot/commit-trees";
import { CannotCheck } from "../../snapshot/errors";
import type { FileChange } from "../../snapshot/raw-diff";
import { isMergeOf } from "../../snapshot/unmerge";
import { ChangedPaths, changedPathsOf } from "./changed-paths";
import { Locator } from "./locator";
import type { Lockable } from "./lockable";
import { Origins } from "./origins";
import type { PinningReceipt } from "./receipt";
import { findRenames } from "./renames";
import type { RecursiveRun } from "./run";
import { type Likeness, RunDiff } from "./run-diff";

export const SHALLOW_CLONE =
  "This is a shallow clone, so claims could not be compared with history. " +
  "Run `git fetch --unshallow`, or set `fetch-depth: 0` in CI.";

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
      const unfiltered = changedPathsOf(project.repository.diff(baseline, commit));
      const origins = new Origins(this.run, baseline, commit);
      const likeness: Likeness = {
        renames: (changes) => findRenames(changes, project.repository, this.tree),
        isRebaseOf: ({ path }, earlier) => {
          const text = origins.upstream && this.tree.read(path).text;
          return text ? isMergeOf(project.repository, path, text, earlier, origins.upstream ?? "") : false;
        },
      };
      diffs.set(commit, new RunDiff(this.run, unfiltered, likeness, origins));
    }
    return diffs.get(commit);
  }

  #diffIn({ changed_files: files }: PinningReceipt): RunDiff {
    const changes = files.map(
      ({ path, before, after }): FileChange => ({
        path,
        before: before ?? undefined,
        after: after ?? undefined,
        mode: "100644",
      }),
    );
    const renames = new Map(
      files.flatMap(({ path, renamed_to }) => (renamed_to ? [[path, renamed_to]] : [])),
    );
    return new RunDiff(this.run, new ChangedPaths(changes), {
      renames: () => renames,
      isRebaseOf: ({ path }, earlier) =>
        files.some((file) => file.path === path && file.rebased_from === earlier),
    });
  }
}
