import type { Protocol } from "../protocol/protocol";
import type { FileChange } from "../snapshot/raw-diff";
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
    const { config } = this.project;
    return [...this.branch.changes.values()].filter(
      ({ path }) => isProductFile(path) && !isLitter(this.protocol, path) && !config.ignoresPath(path),
    );
  }
}
