import { commitMessages, trailerValues } from "../../snapshot/commit-contents";
import type { CommitGraph } from "../../snapshot/commit-graph";
import type { Repository } from "../../snapshot/repository";
import type { SddRun } from "./run";

/** A commit that names a task, by a trailer or in the journal. */
export interface Claim {
  commit: string;
  /** Absent for a fix after the global review. */
  task?: string;
}

/** The history in order, with its task trailers. It is read once for all the runs of a repository. */
export class CommitLine {
  static readonly #known = new WeakMap<CommitGraph, CommitLine>();
  readonly #order: string[];
  readonly #positions: Map<string, number>;
  readonly #claims = new Map<string, Claim[]>();
  /** The commits whose trailers name a run. */
  readonly claimed = new Set<string>();

  private constructor(
    private readonly repository: Repository,
    trailer: string,
  ) {
    this.#order = repository.graph.between([], repository.tips).reverse();
    this.#positions = new Map(this.#order.map((commit, index) => [commit, index]));
    for (const [commit, message] of commitMessages(repository).withTrailer(trailer, repository.tips)) {
      for (const value of trailerValues(message, trailer)) {
        // `a/1, a/2` and `a/1, 2` both name two tasks.
        let run: string | undefined;
        for (const word of value.replaceAll("`", "").split(/\s*[,，、+]\s*|\s+(?=\S+\/)/)) {
          const [, named = run, task] = /^(?:([^/\s]+)\/)?([^/\s]+)$/.exec(word) ?? [];
          run = named;
          if (!run || !task) continue;
          this.claimed.add(commit);
          if (this.#claims.get(run)?.push({ commit, task }) === undefined)
            this.#claims.set(run, [{ commit, task }]);
        }
      }
    }
  }

  static of(repository: Repository, trailer: string): CommitLine {
    const line = CommitLine.#known.get(repository.graph) ?? new CommitLine(repository, trailer);
    CommitLine.#known.set(repository.graph, line);
    return line;
  }

  /** A commit comes after its ancestors. One that is not in this history has the position -1. */
  positionOf(commit: string): number {
    return this.#positions.get(commit) ?? -1;
  }

  claimsFor(run: string): Claim[] {
    return this.#claims.get(run) ?? [];
  }

  /** At most `most` descendants of a commit, oldest first, up to and with `last`. */
  descendants(commit: string, last: string | undefined, most: number): string[] {
    const found = new Set([commit]);
    const end = last === undefined ? this.#order.length - 1 : this.positionOf(last);
    for (let index = this.positionOf(commit) + 1; index <= end && found.size <= most; index++) {
      const next = this.#order[index] ?? "";
      if (this.repository.graph.parentsOf(next).some((parent) => found.has(parent))) found.add(next);
    }
    return [...found].slice(1);
  }
}

/**
 * What was changed on top of a commit, up to `last`, apart from documentation. Work that was merged in from
 * another branch does not count, unless the commit has been rewritten and only the trees can be compared.
 */
export function changedAfter({ project, conventions }: SddRun, commit: string, last?: string): string[] {
  const { repository, config } = project;
  const line = CommitLine.of(repository, conventions.data.commits.trailer);
  const changes =
    line.positionOf(commit) < 0
      ? repository.diff(commit, last ?? repository.head)
      : repository
          .changesIn(
            line
              .descendants(commit, last, Number.POSITIVE_INFINITY)
              .filter((id) => repository.graph.parentsOf(id).length < 2),
          )
          .flat();
  const paths = new Set(changes.map(({ path }) => path));
  return [...paths].filter(
    (path) =>
      !conventions.isDocumentation(path) && !conventions.isPaperwork(path) && !config.ignoresPath(path),
  );
}
