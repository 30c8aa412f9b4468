import type { Git } from "./git";

/** The ancestry of some tips, held in memory so that questions about many runs cost one call of git. */
export class CommitGraph {
  readonly #order: string[] = [];
  readonly #commits = new Map<string, { index: number; parents: string[] }>();
  readonly #mainlines = new Map<string, Set<string>>();

  constructor(git: Git, tips: string[]) {
    const args = ["rev-list", "--parents", "--date-order", "--stdin"];
    for (const line of tips.length > 0 ? git.lines(args, { input: `${tips.join("\n")}\n` }) : []) {
      const [commit = "", ...parents] = line.split(" ");
      this.#commits.set(commit, { index: this.#order.length, parents });
      this.#order.push(commit);
    }
  }

  parentsOf(commit: string): string[] {
    return this.#commits.get(commit)?.parents ?? [];
  }

  /** The commits that `tips` reach and `excluded` do not, newest first: git's `excluded..tips`. */
  between(excluded: string[], tips: string[]): string[] {
    const hidden = new Set(excluded);
    const pending = new Set(tips.filter((tip) => this.#commits.has(tip)));
    const indexes = [...excluded, ...tips].map((commit) => this.#commits.get(commit)?.index ?? Infinity);
    const found: string[] = [];
    for (let index = Math.min(...indexes); pending.size > 0; index++) {
      const commit = this.#order[index];
      if (commit === undefined) break;
      const wanted = pending.delete(commit);
      if (hidden.has(commit)) for (const parent of this.parentsOf(commit)) hidden.add(parent);
      else if (wanted) {
        found.push(commit);
        for (const parent of this.parentsOf(commit)) pending.add(parent);
      }
    }
    return found;
  }

  isAncestor(commit: string, descendant: string): boolean {
    return this.#commits.has(commit) && this.between([descendant], [commit]).length === 0;
  }

  /** A tip and its first parents: the commits made on that branch or merged as a whole into it. */
  mainline(tip: string): Set<string> {
    let line = this.#mainlines.get(tip);
    if (!line) {
      line = new Set();
      for (let commit: string | undefined = tip; commit; commit = this.parentsOf(commit)[0]) line.add(commit);
      this.#mainlines.set(tip, line);
    }
    return line;
  }
}
