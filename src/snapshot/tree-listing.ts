import { cached } from "./cached";
import type { Git } from "./git";
import { nameOf, parentOf } from "./snapshot";

export interface TreeEntry {
  mode: string;
  id: string;
}

/** Every path of one commit. A check looks into few of its folders, so each is read when first asked for. */
export class TreeListing {
  readonly #text: string;
  readonly #lineStarts = new Map<string, number[]>();

  constructor(git: Git, commit: string) {
    const text = git.text(["ls-tree", "-r", "-t", "-z", commit], { cwd: git.root });
    this.#text = text;
    for (let start = 0; start < text.length; start = text.indexOf("\0", start) + 1) {
      const path = this.#pathAt(start);
      // The folders above a root that is not the top of the checkout.
      if (path.endsWith("/")) continue;
      const folder = parentOf(path);
      const starts = this.#lineStarts.get(folder);
      if (starts) starts.push(start);
      else this.#lineStarts.set(folder, [start]);
    }
  }

  #pathAt(start: number): string {
    return this.#text.slice(this.#text.indexOf("\t", start) + 1, this.#text.indexOf("\0", start));
  }

  readonly entriesOf = cached((folder): ReadonlyMap<string, TreeEntry> => {
    const text = this.#text;
    const entries = new Map<string, TreeEntry>();
    for (const start of this.#lineStarts.get(folder) ?? []) {
      const id = text.slice(text.indexOf(" ", start + 7) + 1, text.indexOf("\t", start));
      entries.set(nameOf(this.#pathAt(start)), { mode: text.slice(start, start + 6), id });
    }
    return entries;
  });

  at(path: string): TreeEntry | undefined {
    return this.entriesOf(parentOf(path)).get(nameOf(path));
  }
}
