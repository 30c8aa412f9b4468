import { Batch } from "./batch";
import type { Git } from "./git";
import type { FileChange } from "./raw-diff";
import type { Repository } from "./repository";

export interface CommitMessage {
  /** The first line. */
  subject: string;
  body: string;
}

/** Commit messages by id, fetched in batches. */
export class CommitMessages {
  readonly #messages = new Batch<CommitMessage>((commits) => {
    const found = this.#read(["--no-walk=unsorted"], commits);
    return commits.map((commit) => found.get(commit) ?? { subject: "", body: "" });
  });

  constructor(private readonly git: Git) {}

  expect(commits: string[]): void {
    this.#messages.expect(commits);
  }

  /** `commit` is a full id. */
  of(commit: string): CommitMessage {
    return this.#messages.get(commit);
  }

  /** The commits that `tips` reach and that may have this trailer, oldest first. */
  withTrailer(key: string, tips: string[]): Map<string, CommitMessage> {
    const search = ["--fixed-strings", "--regexp-ignore-case", `--grep=${key}:`];
    return this.#read(["--date-order", "--reverse", ...search], tips);
  }

  #read(flags: string[], revisions: string[]): Map<string, CommitMessage> {
    const messages = new Map<string, CommitMessage>();
    if (revisions.length === 0) return messages;
    const format = ["--format=%x00%H%n%B", "--no-commit-header", "--encoding=UTF-8"];
    const input = `${revisions.join("\n")}\n`;
    const output = this.git.text(["rev-list", ...flags, ...format, "--stdin"], { input });
    for (const record of output.split("\0").slice(1)) {
      const [commit = "", subject = "", ...body] = record.split(/\r?\n/);
      messages.set(commit, { subject, body: body.join("\n").trim() });
    }
    return messages;
  }
}

const readers = new WeakMap<Git, CommitMessages>();

export function commitMessages({ git }: Repository): CommitMessages {
  const reader = readers.get(git) ?? new CommitMessages(git);
  readers.set(git, reader);
  return reader;
}

/** The values of a trailer. Any line of the body counts, since a squash indents and scatters them. */
export function trailerValues({ body }: CommitMessage, key: string): string[] {
  const prefix = `${key.toLowerCase()}:`;
  return body
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.toLowerCase().startsWith(prefix))
    .map((line) => line.slice(prefix.length).trim());
}

export interface Addition {
  path: string;
  /** The whole file afterwards. */
  lines: string[];
  /** The indexes of the lines that are new. */
  added: number[];
}

/** The blobs that `addedLines` reads. Load those of many commits together, and git is called once. */
export function blobsOf(changes: FileChange[]): string[] {
  // The ids of a submodule are commits of another repository.
  return changes.flatMap(({ before, after, mode }) =>
    mode === "160000" ? [] : [before, after].filter((id) => id !== undefined),
  );
}

/**
 * The lines that these changes add to text files. A line that was only indented or moved, within a file or
 * between these files, is not new. The changes must be committed or staged.
 */
export function addedLines({ blobs }: Repository, changes: FileChange[]): Addition[] {
  const files = changes.filter(({ mode }) => mode !== "160000");
  blobs.load(blobsOf(files));
  const linesOf = (id: string | undefined): string[] => (id && blobs.read(id).text?.split(/\r?\n/)) || [];
  const take = (pool: Map<string, number>, line: string): boolean => {
    const left = pool.get(line.trim()) ?? 0;
    if (left > 0) pool.set(line.trim(), left - 1);
    return left > 0;
  };
  const removed = new Map<string, number>();
  const additions = files.map(({ path, before, after }) => {
    const old = new Map<string, number>();
    for (const line of linesOf(before)) old.set(line.trim(), (old.get(line.trim()) ?? 0) + 1);
    const lines = linesOf(after);
    const added = lines.flatMap((line, index) => (take(old, line) ? [] : index));
    for (const [line, left] of old) removed.set(line, (removed.get(line) ?? 0) + left);
    return { path, lines, added };
  });
  return additions
    .map((file) => ({
      ...file,
      added: file.added.filter((index) => !take(removed, file.lines[index] ?? "")),
    }))
    .filter(({ added }) => added.length > 0);
}
