import { createHash } from "node:crypto";
import type { FileChange } from "./raw-diff";
import type { Repository } from "./repository";
import { isWithin } from "./snapshot";

const BITS = 256;

/**
 * Digests of trees, equal where the same paths hold the same blobs. A digest is the sum of the hashes of its
 * files, so that of any tree follows from a neighbour's and their difference, and nothing is written to git.
 */
export class TreeDigests {
  readonly #sums = new Map<string, bigint>();
  #last?: string;

  constructor(
    private readonly repository: Repository,
    private readonly leftOut: string[],
  ) {}

  covers(path: string): boolean {
    return !this.leftOut.some((folder) => isWithin(path, folder));
  }

  #term(path: string, id: string | undefined): bigint {
    if (id === undefined || !this.covers(path)) return 0n;
    return BigInt(`0x${createHash("sha256").update(`${path}\0${id}`).digest("hex")}`);
  }

  #after(start: bigint, changes: Iterable<FileChange>): bigint {
    let sum = start;
    for (const { path, before, after } of changes) sum += this.#term(path, after) - this.#term(path, before);
    return sum;
  }

  #listed(commit: string): bigint {
    const { git } = this.repository;
    let sum = 0n;
    for (const line of git.text(["ls-tree", "-r", "-z", commit], { cwd: git.root }).split("\0")) {
      const tab = line.indexOf("\t");
      if (tab >= 0) sum += this.#term(line.slice(tab + 1), line.slice(line.indexOf(" ", 7) + 1, tab));
    }
    return sum;
  }

  #sumsOf(commits: string[]): bigint[] {
    const missing = [...new Set(commits)].filter((commit) => !this.#sums.has(commit));
    const pairs = missing.map((to, index): [string, string] => [missing[index - 1] ?? this.#last ?? to, to]);
    this.repository.expectDiffs(pairs.filter(([from, to]) => from !== to));
    for (const [from, to] of pairs) {
      this.#sums.set(
        to,
        this.#after(this.#sums.get(from) ?? this.#listed(from), this.repository.diff(from, to)),
      );
      this.#last = to;
    }
    return commits.map((commit) => this.#sums.get(commit) ?? 0n);
  }

  ofCommits(commits: string[]): string[] {
    return this.#sumsOf(commits).map(toHex);
  }

  /** The digest that a commit of everything would have: untracked files count, and ignored ones do not. */
  ofWorkingTree(): string {
    const { head, uncommitted } = this.repository;
    const [committed = 0n] = this.#sumsOf(head ? [head] : []);
    return toHex(this.#after(committed, uncommitted.values()));
  }
}

function toHex(sum: bigint): string {
  return BigInt.asUintN(BITS, sum)
    .toString(16)
    .padStart(BITS / 4, "0");
}
