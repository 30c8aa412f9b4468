import type { Blobs } from "./blobs";
import { cached } from "./cached";
import type { Git } from "./git";
import { diffTrees } from "./raw-diff";
import { type Content, childOf, type EntryKind, nameOf, notAFile, parentOf, type Snapshot } from "./snapshot";
import { type TreeEntry, TreeListing } from "./tree-listing";

/** A snapshot of files that git knows by id. */
export interface Tree extends Snapshot {
  idOf(path: string): string | undefined;
}

interface Version {
  step: number;
  mode: string;
  id?: string;
}

export function kindOfMode(mode: string): EntryKind {
  if (mode === "040000") return "folder";
  return mode === "120000" || mode === "160000" ? "link" : "file";
}

/**
 * The trees of many commits for the price of one: the first is listed in full, and each later one is stored
 * as its difference from the one before.
 */
export class CommitTrees {
  readonly #steps = new Map<string, number>();
  readonly #expected = new Set<string>();
  readonly #versions = new Map<string, Version[]>();
  readonly #names = new Map<string, string[]>();
  readonly #trees = new Map<string | undefined, Tree>();
  #first?: TreeListing;
  #lastCommit?: string;

  constructor(
    private readonly git: Git,
    private readonly blobs: Blobs,
  ) {}

  /** Announces commits that may be asked for, so that one call of git serves them all. */
  expect(commits: string[]): void {
    for (const commit of commits) if (!this.#steps.has(commit)) this.#expected.add(commit);
  }

  #record(path: string, version: Version): void {
    const versions = this.#versions.get(path);
    if (versions) {
      // A file that becomes a folder is listed as one removal and one addition.
      if (version.id || versions.at(-1)?.step !== version.step) versions.push(version);
      return;
    }
    this.#versions.set(path, [version]);
    const folder = parentOf(path);
    const names = this.#names.get(folder);
    if (names) names.push(nameOf(path));
    else this.#names.set(folder, [nameOf(path)]);
  }

  #stepOf(commit: string): number {
    const known = this.#steps.get(commit);
    if (known !== undefined) return known;
    const chain = [...this.#expected.add(commit)];
    const first = this.#lastCommit ?? chain.shift() ?? commit;
    if (this.#lastCommit === undefined) {
      this.#first = new TreeListing(this.git, first);
      this.#steps.set(first, 0);
    }
    const requests = chain.map((next, index) => `${next} ${chain[index - 1] ?? first}`);
    for (const [index, changes] of diffTrees(this.git, requests, true).entries()) {
      const step = this.#steps.size;
      this.#steps.set(chain[index] ?? "", step);
      for (const { path, mode, after } of changes) this.#record(path, { step, mode, id: after });
    }
    this.#lastCommit = chain.at(-1) ?? first;
    this.#expected.clear();
    return this.#steps.get(commit) ?? 0;
  }

  #read(path: string, version: TreeEntry | undefined): Content {
    if (!version || kindOfMode(version.mode) !== "file") return notAFile(version && kindOfMode(version.mode));
    // A file read at one commit, such as a policy, is about to be read at the others.
    if (!this.blobs.has(version.id)) this.#loadEveryVersion([path]);
    return this.blobs.read(version.id);
  }

  #loadEveryVersion(paths: string[]): void {
    const versions = paths.flatMap((path) =>
      [this.#first?.at(path) ?? [], this.#versions.get(path) ?? []].flat(),
    );
    this.blobs.load(versions.flatMap(({ id, mode }) => (id && kindOfMode(mode) === "file" ? [id] : [])));
  }

  /** The snapshot of a commit; with none, the empty one. Nothing is loaded until it is asked a question. */
  at(commit: string | undefined): Tree {
    const tree = this.#trees.get(commit) ?? this.#treeAt(commit);
    this.#trees.set(commit, tree);
    return tree;
  }

  dropLookups(): void {
    this.#trees.clear();
  }

  #treeAt(commit: string | undefined): Tree {
    const find = cached((path): TreeEntry | undefined => {
      if (commit === undefined) return undefined;
      const step = this.#stepOf(commit);
      const version = this.#versions.get(path)?.findLast((candidate) => candidate.step <= step);
      if (!version) return this.#first?.at(path);
      return version.id ? (version as TreeEntry) : undefined;
    });
    return {
      idOf: (path) => find(path)?.id,
      kind: (path) => {
        const version = find(path);
        return path === "" ? "folder" : version && kindOfMode(version.mode);
      },
      list: cached((folder) => {
        find(folder);
        const names = new Set([
          ...(this.#first?.entriesOf(folder).keys() ?? []),
          ...(this.#names.get(folder) ?? []),
        ]);
        return [...names].filter((name) => find(childOf(folder, name))).sort();
      }),
      read: (path) => this.#read(path, find(path)),
      isEmpty: (path) => find(path)?.id === this.emptyBlob,
      preload: (paths) => {
        const missing = paths.filter((path) => !this.blobs.has(find(path)?.id ?? ""));
        if (missing.length > 0) this.#loadEveryVersion(missing);
      },
    };
  }

  #emptyBlob?: string;
  get emptyBlob(): string {
    this.#emptyBlob ??= this.git.objectId("");
    return this.#emptyBlob;
  }
}
