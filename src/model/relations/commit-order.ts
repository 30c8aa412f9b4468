import { CannotCheck } from "../../snapshot/errors";
import type { FileVersion } from "../../snapshot/history";
import type { Repository } from "../../snapshot/repository";
import { isWithin } from "../../snapshot/snapshot";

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

/**
 * Each file that was first committed before a file of an earlier stage, with that file. A file that git does
 * not hold proves no order, since it may be ignored on purpose.
 */
export function committedEarly<T extends { path: string }>(
  repository: Repository,
  stages: T[][],
  homes: string[],
): { file: T; before: T }[] {
  const committed = stages.map((files) =>
    files.flatMap((file) => {
      const home = homes.find((one) => isWithin(file.path, one));
      const commit = firstCommit(repository, file.path, { home });
      return commit ? [{ file, commit }] : [];
    }),
  );
  return committed.flatMap((files, stage) =>
    files.flatMap(({ file, commit }) => {
      // A stage has begun once any of its files exists; more may be added later.
      const late = committed
        .slice(0, stage)
        .find(
          (ones) => ones[0] && ones.every((one) => commitOrder(repository, commit, one.commit) === "before"),
        );
      return late?.[0] ? [{ file, before: late[0].file }] : [];
    }),
  );
}
