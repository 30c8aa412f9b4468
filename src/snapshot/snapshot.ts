import { isUtf8 } from "node:buffer";

/** Symbolic links are never followed, so nothing outside the repository is ever opened. */
export type EntryKind = "file" | "folder" | "link";

/** A file's text, or why it has none, as the end of a sentence that starts with the file's name. */
export type Content =
  { text: string; problem?: undefined } | { text?: undefined; problem: string; wholeLines?: string };

/** The files of a repository at one moment. Paths are relative to its root, with forward slashes. */
export interface Snapshot {
  kind(path: string): EntryKind | undefined;
  /** The names directly inside a folder, sorted. `""` is the root. */
  list(folder: string): string[];
  read(path: string): Content;
  /** Whether a file has no bytes. It is not read. */
  isEmpty(path: string): boolean;
  /** A hint that these files are about to be read. */
  preload?(paths: string[]): void;
}

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const TOO_LARGE: Content = {
  problem: `is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB`,
};

export function notAFile(kind: EntryKind | undefined): Content {
  if (kind === "folder") return { problem: "is a folder, not a file" };
  return { problem: kind === "link" ? "is a symbolic link, and links are never followed" : "does not exist" };
}

export function decode(bytes: Buffer): Content {
  if (bytes.length > MAX_FILE_BYTES) return TOO_LARGE;
  const isText = (part: Buffer): boolean => isUtf8(part) && !part.includes(0);
  if (isText(bytes)) return { text: bytes.toString() };
  // A log that was cut off inside a character is still good up to its last line end.
  const head = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
  return { problem: "is not UTF-8 text", wholeLines: isText(head) ? head.toString() : undefined };
}

/** What an atomic write leaves behind when it is killed. */
export function isTemporaryFile(path: string): boolean {
  return /\.(?:md|jsonl?|head|ya?ml|log|txt)\.\d{5,10}$/.test(path);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
}

/** These paths, and every folder above them. */
export function withFolders(paths: Iterable<string>): Set<string> {
  const all = new Set<string>();
  for (const file of paths) {
    for (let path = file; path !== "" && !all.has(path); path = parentOf(path)) all.add(path);
  }
  return all;
}

/** Everything under a folder that is not itself a folder. */
export function filesUnder(snapshot: Snapshot, folder: string): string[] {
  return snapshot.list(folder).flatMap((name) => {
    const path = childOf(folder, name);
    return snapshot.kind(path) === "folder" ? filesUnder(snapshot, path) : [path];
  });
}
