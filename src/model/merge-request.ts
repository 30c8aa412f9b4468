import type { Protocol } from "../protocol/protocol";
import type { FileChange } from "../snapshot/raw-diff";
import { isWithin } from "../snapshot/snapshot";
import type { BranchScope, Project } from "./project";
import { isLitter } from "./recursive/data";
import { isProductFile } from "./recursive/run-diff";
import type { Run } from "./run";
import { Scope } from "./scope";

/** A branch that asks to be merged, with the runs that it touches. */
export class MergeRequest extends Scope {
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

  #isProduct(path: string): boolean {
    return isProductFile(path) && !isLitter(this.protocol, path) && !this.project.config.ignoresPath(path);
  }

  /** Whether a file is more than a run's own document, or one that describes the work. */
  isCode(path: string): boolean {
    const isOfRun = this.runs.some(({ paths }) => paths.some((own) => isWithin(path, own)));
    return this.#isProduct(path) && !isOfRun && !/^docs\/|\.mdx?$/.test(path);
  }
}
