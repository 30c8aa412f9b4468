import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Repository } from "./repository";

const MOST_BASE_VERSIONS = 8;
const EVERY_CONFLICT_COUNT = Array.from({ length: 127 }, (_, index) => index + 1);

/**
 * Whether a text is the blob `earlier` with only the base branch's later changes merged in. Those changes
 * are taken out again, which needs no object that a rebase may have left behind.
 */
export function isMergeOf(
  repository: Repository,
  path: string,
  text: string,
  earlier: string,
  upstream: string,
): boolean {
  const { git, blobs, trees, graph } = repository;
  const merged = trees.at(upstream).idOf(path);
  const versions = repository
    .history(path)
    .versionsOf(path)
    .filter(({ commit }) => graph.isAncestor(commit.id, upstream));
  const older = versions
    .flatMap(({ blob }) => (blob && blob !== merged ? blob : []))
    .slice(-MOST_BASE_VERSIONS);
  if (!merged || older.length === 0) return false;
  // `git merge-file` reads only files. They are written outside the repository.
  const cwd = mkdtempSync(join(tmpdir(), "recursive-"));
  try {
    const base = blobs.read(merged).text ?? "";
    writeFileSync(join(cwd, "now"), base.includes("\r\n") ? text : text.replaceAll("\r\n", "\n"));
    writeFileSync(join(cwd, "merged"), base);
    return older.some((blob) => {
      writeFileSync(join(cwd, "older"), blobs.read(blob).text ?? "");
      const args = ["merge-file", "--stdout", "--quiet", "now", "merged", "older"];
      return git.objectId(git.text(args, { cwd, accept: EVERY_CONFLICT_COUNT })) === earlier;
    });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
