import type { FileChange } from "../../snapshot/raw-diff";
import type { Branch, Repository } from "../../snapshot/repository";
import type { RecursiveRun } from "./run";

/** Where a change came from: the run's own work, the base branch, or commits that say neither. */
export type Origin = "run" | "base" | "unknown";

/** The branch that is declared as the base, here and on each remote, or else the usual one. */
export function baseBranches({ branches }: Repository, declared?: string): Branch[] {
  const called = (names: string[]): Branch[] =>
    branches.filter(({ ref, target }) => {
      const [, remote = "", name = ""] = /^refs\/(?:heads|remotes\/([^/]+))\/(.+)$/.exec(ref) ?? [];
      return target === "" && (names.includes(name) || names.includes(`${remote}/${name}`));
    });
  const named = declared ? called([declared]) : [];
  if (named.length > 0) return named;
  const defaults = branches.flatMap(({ target }) => (target ? [target.replace("refs/remotes/", "")] : []));
  const usual = called(["main", "master"]);
  return usual.length > 0 ? usual : called(defaults);
}

/** Tells the origin of each change between a run's baseline and one later moment. */
export class Origins {
  #upstream?: string;
  #ownResults?: Map<string, FileChange>;
  #commitsByPath?: Map<string, string[]>;

  constructor(
    private readonly run: RecursiveRun,
    private readonly baseline: string,
    /** Absent for the state being judged. */
    private readonly commit: string | undefined,
  ) {}

  of(change: FileChange): Origin {
    const { repository, branch } = this.run.project;
    if (this.#isResultOfRunCommit(change)) return "run";
    const isUncommitted = this.commit === undefined && repository.uncommitted.has(change.path);
    if (isUncommitted && !this.#isBeingMergedIn(change)) return "run";
    const commits = this.commitsThatChanged(change.path);
    if (commits.length === 0) return "base";
    const isOwn = commits.some((id) => this.run.history.commits.some((commit) => commit.id === id));
    const isOnBranch =
      branch?.changes.has(change.path) &&
      commits.some((id) => !repository.graph.isAncestor(id, branch.forkPoint));
    return isOwn || isOnBranch ? "run" : "unknown";
  }

  /** The usual case, which needs no look at the rest of history. */
  #isResultOfRunCommit({ path, after }: FileChange): boolean {
    if (!this.#ownResults) {
      // The newest result of each path will do, up to the commit in question.
      this.#ownResults = new Map();
      for (const { id, changes } of this.run.history.commits) {
        for (const change of changes) this.#ownResults.set(change.path, change);
        if (id === this.commit) break;
      }
    }
    const result = this.#ownResults.get(path);
    return result !== undefined && result.after === after;
  }

  #isBeingMergedIn({ path, after }: FileChange): boolean {
    const { tips, trees } = this.run.project.repository;
    return tips.slice(1).some((tip) => trees.at(tip).idOf(path) === after);
  }

  /** The commits since the baseline that changed a path, less those of the base branch. */
  commitsThatChanged(path: string): string[] {
    this.#commitsByPath ??= this.run.project.repository.commitsByPath(this.#commitsOffBase());
    return this.#commitsByPath.get(path) ?? [];
  }

  /** The newest commit of the base branch that has come in since the baseline. */
  get upstream(): string | undefined {
    this.commitsThatChanged("");
    return this.#upstream;
  }

  #commitsOffBase(): string[] {
    const { repository, branch } = this.run.project;
    const { graph, branches } = repository;
    const tips = this.commit ? [this.commit] : repository.tips;
    const [tip = ""] = tips;
    const all = graph.between([this.baseline], tips);
    const own = new Set(this.run.history.commits.map(({ id }) => id));

    // Work done on the base branch itself cannot be told from the rest of that branch.
    const isOnOwnBranch = this.commit === undefined && branches.some(({ checkedOut }) => checkedOut);
    const declared = this.run.worktree?.doc.body.field("Base branch")?.value.split(/[\s`]/).find(Boolean);
    const bases = baseBranches(repository, declared);
    const lines = bases
      .filter(({ commit, checkedOut }) => (isOnOwnBranch ? !checkedOut : !graph.mainline(commit).has(tip)))
      .map(({ commit }) => graph.mainline(commit));
    const fromBase = all.filter((commit) => lines.some((line) => line.has(commit)));
    if (branch && tips.some((one) => !graph.isAncestor(one, branch.forkPoint)))
      fromBase.push(branch.forkPoint);
    if (lines.length === 0) fromBase.push(...this.#mergedInSides(all, tip, own));
    if (lines.length < bases.length) fromBase.push(...this.#beforeLanding(all, tips, own));

    this.#upstream = all.find((commit) => fromBase.includes(commit));
    const offBase = new Set(graph.between([this.baseline, ...fromBase], tips));
    return all.filter((commit) => offBase.has(commit) || own.has(commit));
  }

  /** Seen from the base branch: what it held before the merge that first brought it the run. */
  #beforeLanding(range: string[], tips: string[], own: Set<string>): string[] {
    const { graph } = this.run.project.repository;
    const [tip = ""] = tips;
    const mainline = graph.mainline(tip);
    const merges = [tips, ...range.filter((id) => mainline.has(id)).map((id) => graph.parentsOf(id))];
    const holdsRun = (side: string): boolean =>
      graph.between([this.baseline], [side]).some((id) => own.has(id));
    const landing = merges.find(([first = "", ...others]) => others.some(holdsRun) && !holdsRun(first));
    return landing?.slice(0, 1) ?? [];
  }

  /** With no base branch to go by, a merged side that holds none of the run's commits is taken for it. */
  #mergedInSides(range: string[], tip: string, own: Set<string>): string[] {
    const { graph } = this.run.project.repository;
    const inRange = new Set(range);
    const sides: string[] = [];
    for (let commit = tip; inRange.has(commit); commit = graph.parentsOf(commit)[0] ?? "") {
      const [first = "", ...others] = graph.parentsOf(commit);
      sides.push(...others.filter((side) => !graph.between([first], [side]).some((id) => own.has(id))));
    }
    return sides;
  }
}
