import type { Protocol } from "../protocol/protocol";
import type { FileChange } from "../snapshot/raw-diff";
import { isWithin } from "../snapshot/snapshot";
import { isMergeOf } from "../snapshot/unmerge";
import type { BranchScope, Project } from "./project";
import { isLitter } from "./recursive/data";
import { isProductFile } from "./recursive/run-diff";
import type { ReviewedCommit, Run } from "./run";
import { Scope } from "./scope";

type Review = ReviewedCommit & { run: Run };

/** A branch that asks to be merged, with the runs that it touches. */
export class MergeRequest extends Scope {
  #reviews?: Review[];

  constructor(
    project: Project,
    protocol: Protocol,
    readonly branch: BranchScope,
    readonly runs: Run[],
  ) {
    super(project, protocol);
  }

  /** What the branch changes outside `.recursive/`, less litter and configured paths. */
  get productChanges(): FileChange[] {
    return [...this.branch.changes.values()].filter(({ path }) => this.#isProduct(path));
  }

  /** The branch's own commits, newest first. */
  get commits(): string[] {
    const { graph, tips } = this.project.repository;
    return graph.between([this.branch.forkPoint], tips);
  }

  /** The reviews that the runs' journals record on this branch. */
  get reviews(): Review[] {
    const { forkPoint } = this.branch;
    this.#reviews ??= this.runs.flatMap((run) => {
      const reviewed = run.reviewedSince(forkPoint);
      return reviewed ? [{ run, ...reviewed }] : [];
    });
    return this.#reviews;
  }

  /** Whether a file is as in the commit `earlier`, but for what has come in from the base branch. */
  isAsIn(
    earlier: string,
    path: string,
    later = this.project.repository.head,
    upstream = this.branch.forkPoint,
  ): boolean {
    const { repository } = this.project;
    const [before, tree] = [repository.trees.at(earlier).idOf(path), repository.trees.at(later)];
    if (tree.idOf(path) === before) return true;
    const { text } = tree.read(path);
    return before !== undefined && text !== undefined && isMergeOf(repository, path, text, before, upstream);
  }

  #isProduct(path: string): boolean {
    return isProductFile(path) && !isLitter(this.protocol, path) && !this.project.config.ignoresPath(path);
  }

  /** Whether a file is more than a run's own document, or one that describes the work. */
  isCode(path: string): boolean {
    const isOfRun = this.runs.some(({ paths }) => paths.some((own) => isWithin(path, own)));
    return this.#isProduct(path) && !isOfRun && !/^docs\/|\.(?:mdx?|gitignore)$/.test(path);
  }
}
