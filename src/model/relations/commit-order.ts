import { CannotCheck } from "../../snapshot/errors";
import type { FileVersion } from "../../snapshot/history";
import type { Repository } from "../../snapshot/repository";

/** The id of a commit, or `undefined` for work that is not committed yet, which comes after every commit. */
export type Moment = string | undefined;

/** `together` (one commit, or both uncommitted) and `unrelated` (two branches) prove no order. */
export type Order = "before" | "after" | "together" | "unrelated";

export function commitOrder(repository: Repository, first: Moment, second: Moment): Order {
  if (first === second) return "together";
  if (first === undefined || second === undefined) return first === undefined ? "after" : "before";
  if (repository.graph.isAncestor(first, second)) return "before";
  return repository.graph.isAncestor(second, first) ? "after" : "unrelated";
}

/**
 * The committed versions of a file, oldest first. `home` is the path whose history is read; pass one of the
 * run's `paths` that holds the file, and git is not called again.
 */
export function versionsOf(repository: Repository, path: string, home: string = path): FileVersion[] {
  const versions = repository.history(home).versionsOf(path);
  if (repository.isShallow && versions[0]?.commit.parents.length === 0) {
    throw new CannotCheck(
      "This clone is shallow, so the order of commits is not known. Run `git fetch --unshallow`.",
    );
  }
  return versions;
}

/** The commit that first held a file or, with `holds`, that first held a text of it that passes the test. */
export function firstCommit(
  repository: Repository,
  path: string,
  { home, holds }: { home?: string; holds?: (text: string) => boolean } = {},
): Moment {
  const versions = versionsOf(repository, path, home);
  if (holds) repository.blobs.load(versions.flatMap(({ blob }) => blob ?? []));
  const passes = (blob: string): boolean => !holds || holds(repository.blobs.read(blob).text ?? "");
  return versions.find(({ blob }) => blob !== undefined && passes(blob))?.commit.id;
}

/** The text that a file had in a commit, or nothing where it did not exist then. */
export function textAt(
  repository: Repository,
  path: string,
  commit: string,
  home?: string,
): string | undefined {
  const blob = versionsOf(repository, path, home).findLast(
    (version) => version.commit.id === commit || repository.graph.isAncestor(version.commit.id, commit),
  )?.blob;
  return blob === undefined ? undefined : repository.blobs.read(blob).text;
}
