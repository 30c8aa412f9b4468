import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { CannotCheck } from "./errors";
import {
  type Content,
  decode,
  type EntryKind,
  isWithin,
  MAX_FILE_BYTES,
  nameOf,
  notAFile,
  parentOf,
  type Snapshot,
  TOO_LARGE,
} from "./snapshot";

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

/**
 * The working tree. A path is found by listing each folder above it, which keeps out `..` and links,
 * and makes letter case count on every system, as it does in git.
 */
export class Disk implements Snapshot {
  readonly #folders = new Map<string, Map<string, EntryKind>>();

  readonly #contents?: Map<string, Content>;

  constructor(
    private readonly root: string,
    { keepsTexts = false } = {},
  ) {
    if (keepsTexts) this.#contents = new Map();
  }

  /** Drops what is known about a file or folder that has changed. */
  forget(path: string): void {
    const isFolder = this.#folders.has(path);
    for (let folder = path; folder !== ""; folder = parentOf(folder)) this.#folders.delete(parentOf(folder));
    this.#contents?.delete(path);
    for (const known of isFolder ? [this.#folders, this.#contents] : []) {
      for (const inside of known?.keys() ?? [])
        if (path === "" || isWithin(inside, path)) known?.delete(inside);
    }
  }

  #entries(folder: string): Map<string, EntryKind> {
    let entries = this.#folders.get(folder);
    if (entries) return entries;
    entries = new Map();
    try {
      const found =
        this.kind(folder) === "folder" ? readdirSync(`${this.root}/${folder}`, { withFileTypes: true }) : [];
      for (const entry of found) {
        if (entry.name === ".git") continue;
        if (entry.isDirectory()) entries.set(entry.name, "folder");
        else if (entry.isFile()) entries.set(entry.name, "file");
        else if (entry.isSymbolicLink()) entries.set(entry.name, "link");
      }
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw new CannotCheck(`${folder} cannot be listed (${codeOf(error)}).`);
    }
    this.#folders.set(folder, entries);
    return entries;
  }

  kind(path: string): EntryKind | undefined {
    return path === "" ? "folder" : this.#entries(parentOf(path)).get(nameOf(path));
  }

  list(folder: string): string[] {
    return [...this.#entries(folder).keys()].sort();
  }

  #size(path: string): number {
    return lstatSync(`${this.root}/${path}`, { throwIfNoEntry: false })?.size ?? 0;
  }

  read(path: string): Content {
    const content = this.#contents?.get(path) ?? this.#readFile(path);
    if (content.text !== undefined) this.#contents?.set(path, content);
    return content;
  }

  #readFile(path: string): Content {
    const kind = this.kind(path);
    if (kind !== "file") return notAFile(kind);
    try {
      return this.#size(path) > MAX_FILE_BYTES ? TOO_LARGE : decode(readFileSync(`${this.root}/${path}`));
    } catch (error) {
      return { problem: `cannot be read (${codeOf(error)})` };
    }
  }

  isEmpty(path: string): boolean {
    return this.kind(path) === "file" && this.#size(path) === 0;
  }
}
