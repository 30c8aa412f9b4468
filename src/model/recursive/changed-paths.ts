import type { FileChange } from "../../snapshot/raw-diff";
import { nameOf, parentOf } from "../../snapshot/snapshot";
import { groupBy } from "../collections";
import { remembered } from "../remembered";

/** A list of changes, indexed by path. */
export class ChangedPaths extends Map<string, FileChange> {
  #folders?: Set<string>;
  #byName?: Map<string, string[]>;

  /** Whether the path is a file that differs, or a folder with one. */
  touches(path: string): boolean {
    if (!this.#folders) {
      this.#folders = new Set();
      for (const file of this.keys()) {
        for (let folder = parentOf(file); folder && !this.#folders.has(folder); folder = parentOf(folder))
          this.#folders.add(folder);
      }
    }
    return this.has(path) || this.#folders.has(path);
  }

  /** The paths of the files with this name. */
  named(name: string): string[] {
    this.#byName ??= groupBy([...this.keys()], nameOf);
    return this.#byName.get(name) ?? [];
  }
}

/** The diff of two commits outlives a check, and so does its index. */
export const changedPathsOf = remembered(
  (changes: FileChange[]) => new ChangedPaths(changes.map((change) => [change.path, change])),
);
