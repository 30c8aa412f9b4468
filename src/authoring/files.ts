import { chmodSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { RUNS_FOLDER } from "../model/run";
import { UsageError } from "../snapshot/errors";
import { pathInRoot, realPath } from "../snapshot/root";
import { isTemporaryFile, nameOf } from "../snapshot/snapshot";

/** Writes a file whole or not at all. */
export function writeAtomically(path: string, content: string | Buffer, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileAtomic.sync(path, content);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `${path} could not be written (${code === "ENOSPC" ? "the disk is full" : code}), and is as it was.`,
    );
  }
  if (mode !== undefined) chmodSync(path, mode);
}

/** The place on disk of a path of the repository, which no link may lead out of it. */
function placeOf(root: string, path: string): string {
  const absolute = join(root, path);
  if (pathInRoot(root, realPath(absolute)) === undefined)
    throw new UsageError(`${path} leads outside the repository, so it was not written.`);
  return absolute;
}

export function writeFile(root: string, path: string, content: string | Buffer): void {
  const absolute = placeOf(root, path);
  writeAtomically(absolute, content);
  // A write that was killed leaves its temporary file behind.
  for (const name of readdirSync(dirname(absolute))) {
    const isLeftOver = name.startsWith(`${nameOf(path)}.`) && isTemporaryFile(name);
    if (isLeftOver) rmSync(join(dirname(absolute), name), { force: true });
  }
}

export function removeFile(root: string, path: string): void {
  rmSync(placeOf(root, path), { force: true });
}

const STALE_AFTER_MS = 8000;

/** Runs one writing command at a time. The lock of a command that was killed lapses after a few seconds. */
export async function exclusively<T>(root: string, work: () => T): Promise<T> {
  const folder = placeOf(root, RUNS_FOLDER);
  mkdirSync(folder, { recursive: true });
  const retries = { retries: 600, factor: 1, minTimeout: 50, randomize: true };
  const release = await lock(folder, {
    lockfilePath: join(folder, ".lock"),
    stale: STALE_AFTER_MS,
    retries,
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED"
      ? new UsageError("Another recursive command is still writing. Try again when it has ended.")
      : error;
  });
  try {
    return work();
  } finally {
    await release();
  }
}
