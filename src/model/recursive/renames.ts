import type { FileChange } from "../../snapshot/raw-diff";
import type { Repository } from "../../snapshot/repository";
import type { Snapshot } from "../../snapshot/snapshot";

const MOST_COMPARISONS = 250_000;

const linesOf = (text = ""): Set<string> => new Set(text.split(/\r?\n/).filter((line) => line.trim() !== ""));

function similarity(left: Set<string>, right: Set<string>): number {
  let shared = 0;
  for (const line of left) if (right.has(line)) shared++;
  return shared / Math.max(left.size, right.size, 1);
}

/**
 * The new name of each deleted file that lives on in an added one: the same content, or half of its lines.
 * Git's own detection would miss a new name that is not yet staged.
 */
export function findRenames(
  changes: FileChange[],
  repository: Repository,
  after: Snapshot,
): Map<string, string> {
  const renames = new Map<string, string>();
  const added = new Set(changes.filter((change) => !change.before));
  const byId = new Map<string | undefined, FileChange[]>();
  for (const change of added) byId.set(change.after, [...(byId.get(change.after) ?? []), change]);
  const pair = (from: FileChange, to: FileChange | undefined): boolean => {
    if (to) renames.set(from.path, to.path);
    return to !== undefined && added.delete(to);
  };

  const deleted = changes.filter(
    (change) => !change.after && !pair(change, byId.get(change.before)?.shift()),
  );
  if (deleted.length * added.size === 0 || deleted.length * added.size > MOST_COMPARISONS) return renames;
  repository.blobs.load(deleted.flatMap(({ before }) => before ?? []));
  after.preload?.([...added].map(({ path }) => path));
  const candidates = [...added].map((change) => ({ change, lines: linesOf(after.read(change.path).text) }));
  for (const change of deleted) {
    const lines = linesOf(repository.blobs.read(change.before ?? "").text);
    const [best] = candidates
      .filter((candidate) => added.has(candidate.change))
      .map((candidate) => ({ ...candidate, score: similarity(lines, candidate.lines) }))
      .sort((a, b) => b.score - a.score);
    if (best && best.score >= 0.5) pair(change, best.change);
  }
  return renames;
}
