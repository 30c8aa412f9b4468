import { type Content, childOf, decode, type EntryKind, nameOf, parentOf, type Snapshot } from "./snapshot";

/** What stands at a path in place of the file beneath; `null` deletes it. */
export type Replacement = { kind: EntryKind; read(): Content; isEmpty(): boolean } | null;

/** A snapshot with some files added, replaced or deleted. */
export class Overlay implements Snapshot {
  readonly #addedNames = new Map<string, Set<string>>();
  readonly #thinnedFolders = new Set<string>();

  constructor(
    private readonly beneath: Snapshot,
    private readonly replacements: ReadonlyMap<string, Replacement>,
    readonly preload?: Snapshot["preload"],
  ) {
    for (const [file, replacement] of replacements) {
      for (let path = file; path !== ""; path = parentOf(path)) {
        const folder = parentOf(path);
        if (!replacement) this.#thinnedFolders.add(folder);
        else
          this.#addedNames.set(folder, (this.#addedNames.get(folder) ?? new Set<string>()).add(nameOf(path)));
      }
    }
  }

  kind(path: string): EntryKind | undefined {
    if (this.#addedNames.has(path)) return "folder";
    const replacement = this.replacements.get(path);
    if (replacement !== undefined) return replacement?.kind;
    if (this.#thinnedFolders.has(path) && this.list(path).length === 0) return undefined;
    return this.beneath.kind(path);
  }

  list(folder: string): string[] {
    const names = this.beneath.list(folder);
    const kept = this.#thinnedFolders.has(folder)
      ? names.filter((name) => this.kind(childOf(folder, name)))
      : names;
    const added = this.#addedNames.get(folder);
    return added ? [...new Set([...kept, ...added])].sort() : kept;
  }

  read(path: string): Content {
    const replacement = this.replacements.get(path);
    if (replacement === undefined) return this.beneath.read(path);
    return replacement?.read() ?? { problem: "does not exist" };
  }

  isEmpty(path: string): boolean {
    const replacement = this.replacements.get(path);
    return replacement === undefined ? this.beneath.isEmpty(path) : (replacement?.isEmpty() ?? false);
  }
}

/** Lays unsaved texts, such as editor buffers, over a snapshot. */
export function withTexts(beneath: Snapshot, texts: ReadonlyMap<string, string>): Snapshot {
  const replacements = new Map<string, Replacement>();
  for (const [path, text] of texts) {
    const content = decode(Buffer.from(text));
    replacements.set(path, { kind: "file", read: () => content, isEmpty: () => text === "" });
  }
  return texts.size === 0 ? beneath : new Overlay(beneath, replacements);
}
