import { posix } from "node:path";
import type { Citation } from "../../markdown/citations";
import { parentOf, type Snapshot } from "../../snapshot/snapshot";

/** What a cited path may stand for: it starts at the repository's root, or at the file that cites it. */
export function readingsOf({ path, rooted, at }: Citation): string[] {
  const readings = rooted ? [path] : [path, posix.join(parentOf(at.file), path)];
  return readings.filter((reading) => !reading.startsWith("../"));
}

export function locate(snapshot: Snapshot, citation: Citation): string | undefined {
  // Of a pattern, only the folder can be looked up.
  const fixedPart = (path: string): string =>
    path.includes("*") ? parentOf(path.split("*", 1)[0] ?? "") : path;
  return readingsOf(citation).find((path) => snapshot.kind(fixedPart(path)) !== undefined);
}
