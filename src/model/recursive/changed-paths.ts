import type { FileChange } from "../../snapshot/raw-diff";
import { nameOf, withFolders } from "../../snapshot/snapshot";
import { groupBy } from "../collections";
import { remembered } from "../remembered";

/** A list of changes, indexed by path. */
export class ChangedPaths extends Map<string, FileChange> {
  #touched?: Set<string>;
  #byName?: Map<string, string[]>;

  constructor(changes: FileChange[]) {
    super(changes.map((change) => [change.path, change]));
  }

  /** Whether the path is a file that differs, or a folder with one. */
  touches(path: string): boolean {
    this.#touched ??= withFolders(this.keys());
    return this.#touched.has(path);
  }

  /** The paths of the files with this name. */
  named(name: string): string[] {
    this.#byName ??= groupBy([...this.keys()], nameOf);
    return this.#byName.get(name) ?? [];
  }
}

/** The diff of two commits outlives a check, and so does its index. */
export const changedPathsOf = remembered((changes: FileChange[]) => new ChangedPaths(changes));
