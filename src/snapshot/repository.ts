import { existsSync, readFileSync } from "node:fs";
import { isAmending } from "./amending";
import { Batch } from "./batch";
import { Blobs } from "./blobs";
import { CommitGraph } from "./commit-graph";
import { CommitTrees, kindOfMode, type Tree } from "./commit-trees";
import { Disk } from "./disk";
import { CannotCheck, UsageError } from "./errors";
import { Git } from "./git";
import { PathHistory, readHistories } from "./history";
import { Overlay, type Replacement } from "./overlay";
import { diffTrees, type FileChange } from "./raw-diff";
import { type Content, notAFile, type Snapshot } from "./snapshot";
import { stagedChanges, updatedChanges, workingChanges } from "./uncommitted";

/** Which state of the repository is judged. */
export type Source = "working-tree" | "index" | "amendment" | { commit: string };

export interface Branch {
  /** Such as `refs/heads/main`. */
  ref: string;
  commit: string;
  checkedOut: boolean;
  /** For a symbolic ref such as `origin/HEAD`, the ref it stands for. */
  target: string;
}

/**
 * What git knows. Every answer is fetched when first needed and then kept; the `expect` methods announce
 * questions so that one call of git can serve many runs. Failures are thrown as `CannotCheck`.
 */
export class Repository {
  readonly git: Git;
  readonly blobs: Blobs;
  readonly trees: CommitTrees;
  /** Counts the questions whose answers change with uncommitted files. */
  looksAtUncommitted = 0;
  /** Counts those, the history of a path aside, whose answers change with any commit, fetch or switch. */
  looksAtRefs = 0;
  #tips?: string[];
  #branches?: Branch[];
  #graph?: CommitGraph;
  #uncommitted?: Map<string, FileChange>;
  #current?: Tree;
  readonly #written = new Set<string>();
  readonly #histories = new Batch<PathHistory>((paths) => {
    const histories = readHistories(this.git, this.#readTips(), paths);
    return paths.map((path) => histories.get(path) ?? new PathHistory());
  });
  readonly #diffs = new Batch<FileChange[]>((requests) => diffTrees(this.git, requests));
  readonly #commitIds = new Batch<string | undefined>((names) => this.#resolve(names));
  readonly #ignoreRules = new Batch<string | undefined>((paths) => this.#checkIgnore(paths));

  constructor(
    readonly root: string,
    readonly source: Source = "working-tree",
  ) {
    this.git = new Git(root, source === "index" || source === "amendment");
    this.blobs = new Blobs(this.git);
    this.trees = new CommitTrees(this.git, this.blobs);
  }

  /** Whether git runs, and this is a repository. */
  get isAvailable(): boolean {
    return !(this.git.description instanceof CannotCheck);
  }

  get isShallow(): boolean {
    return this.git.checkout.shallow;
  }

  /** The commit that the judged state rests on; absent before the first commit. */
  get head(): string | undefined {
    return this.tips[0];
  }

  /** That commit and, while a merge is in progress, the commits being merged. */
  get tips(): string[] {
    this.looksAtRefs++;
    return this.#readTips();
  }

  #readTips(): string[] {
    if (this.#tips) return this.#tips;
    const { head, gitFolder } = this.git.checkout;
    const mergeHead = `${gitFolder}/MERGE_HEAD`;
    if (typeof this.source === "object") {
      const commit = this.resolveCommit(this.source.commit);
      if (!commit) throw new UsageError(`"${this.source.commit}" is not a commit of this repository.`);
      this.#tips = [commit];
    } else if (head && (this.source === "amendment" || (this.source === "index" && isAmending(this.git)))) {
      this.#tips = this.git.lines(["rev-parse", `${head}^@`]);
    } else {
      const merging = existsSync(mergeHead) ? readFileSync(mergeHead, "utf8").trim().split("\n") : [];
      this.#tips = head ? [head, ...merging] : [];
    }
    return this.#tips;
  }

  get branches(): Branch[] {
    this.looksAtRefs++;
    const format = "--format=%(refname) %(objectname) %(symref) %(HEAD)";
    this.#branches ??= this.git.lines(["for-each-ref", format, "refs/heads", "refs/remotes"]).map((line) => {
      const [ref = "", commit = "", target = "", mark] = line.split(" ");
      return { ref, commit, target, checkedOut: mark === "*" };
    });
    return this.#branches;
  }

  get currentBranch(): string | undefined {
    return this.branches.find(({ checkedOut }) => checkedOut)?.ref.replace("refs/heads/", "");
  }

  get graph(): CommitGraph {
    this.looksAtRefs++;
    this.#graph ??= new CommitGraph(this.git, [...this.tips, ...this.branches.map(({ commit }) => commit)]);
    return this.#graph;
  }

  /** How the judged state differs from `head`. */
  get uncommitted(): ReadonlyMap<string, FileChange> {
    this.looksAtUncommitted++;
    if (!this.#uncommitted || this.#written.size > 0) {
      const changes = this.#readUncommitted().sort((a, b) => (a.path < b.path ? -1 : 1));
      this.#uncommitted = new Map(changes.map((change) => [change.path, change]));
      this.#written.clear();
    }
    return this.#uncommitted;
  }

  #readUncommitted(): FileChange[] {
    if (typeof this.source === "object") return [];
    if (this.source !== "working-tree") return stagedChanges(this.git, this.head);
    return this.#uncommitted
      ? updatedChanges(this.git, this.#uncommitted.values(), [...this.#written])
      : workingChanges(this.git);
  }

  /** Drops what depends on these paths of the working tree, and keeps what history has told. */
  filesChanged(paths: string[]): void {
    for (const path of this.#uncommitted ? paths : []) this.#written.add(path);
    this.#current = undefined;
    this.#ignoreRules.clear();
  }

  /** The judged state as git would commit it: without ignored files. */
  get current(): Tree {
    this.looksAtUncommitted++;
    if (this.#current) return this.#current;
    const { uncommitted, blobs, trees } = this;
    const committed = trees.at(this.head);
    const disk = this.source === "working-tree" ? new Disk(this.root) : undefined;
    const replacements = new Map<string, Replacement>();
    for (const { path, after, mode } of uncommitted.values()) {
      const kind = kindOfMode(mode);
      const read = (): Content =>
        disk?.read(path) ?? (after && kind === "file" ? blobs.read(after) : notAFile(kind));
      replacements.set(path, after ? { kind, read, isEmpty: () => after === trees.emptyBlob } : null);
    }
    const preload = (paths: string[]): void => {
      if (!disk) blobs.load(paths.flatMap((path) => uncommitted.get(path)?.after ?? []));
      committed.preload?.(paths.filter((path) => !uncommitted.has(path)));
    };
    this.#current = Object.assign(new Overlay(committed, replacements, preload), {
      idOf: (path: string) => (uncommitted.has(path) ? uncommitted.get(path)?.after : committed.idOf(path)),
    });
    return this.#current;
  }

  /** The files to judge. In the working tree these include the ones that git ignores. */
  snapshot(): Snapshot {
    return this.source === "working-tree" ? new Disk(this.root) : this.current;
  }

  /** Lets go of answers that only the runs checked so far had a use for. */
  dropLookups(): void {
    this.#diffs.clear();
    this.trees.dropLookups();
  }

  expectHistories(paths: string[]): void {
    this.#histories.expect(paths);
  }

  history(path: string): PathHistory {
    return this.#histories.get(path);
  }

  expectDiffs(pairs: [from: string, to: string][]): void {
    this.#diffs.expect(pairs.map(([from, to]) => `${to} ${from}`));
  }

  /** The files that differ between two commits or, with no `to`, between a commit and the judged state. */
  diff(from: string, to?: string): FileChange[] {
    if (to !== undefined) return from === to ? [] : this.#diffs.get(`${to} ${from}`);
    const changes = new Map(
      (this.head ? this.diff(from, this.head) : []).map((change) => [change.path, change]),
    );
    for (const change of this.uncommitted.values()) {
      changes.set(change.path, { ...change, before: (changes.get(change.path) ?? change).before });
    }
    return [...changes.values()].filter(({ before, after }) => before !== after);
  }

  /** What each commit changed. For a merge, the files that differ from all of its parents. */
  changesIn(commits: string[]): FileChange[][] {
    this.#diffs.expect(commits);
    return commits.map((commit) => this.#diffs.get(commit));
  }

  /** For each path that these commits changed, those that did, in the same order. */
  commitsByPath(commits: string[]): Map<string, string[]> {
    const byPath = new Map<string, string[]>();
    for (const [index, changes] of this.changesIn(commits).entries()) {
      const commit = commits[index] ?? "";
      for (const { path } of changes) if (!byPath.get(path)?.push(commit)) byPath.set(path, [commit]);
    }
    return byPath;
  }

  expectCommits(names: string[]): void {
    this.#commitIds.expect(names);
  }

  /** The full id of a commit that is named by a ref or by an id, which may be abbreviated. */
  resolveCommit(name: string): string | undefined {
    const commit = this.#commitIds.get(name);
    if (!commit?.startsWith(name)) this.looksAtRefs++;
    return commit;
  }

  #resolve(names: string[]): (string | undefined)[] {
    const input = names.map((name) => `${name.replace(/\s/g, "?")}^{commit}\n`).join("");
    const answers = this.git.lines(["cat-file", "--batch-check=%(objectname)"], { input });
    return answers.map((answer) => (/^[0-9a-f]+$/.test(answer) ? answer : undefined));
  }

  expectIgnoreRules(paths: string[]): void {
    this.#ignoreRules.expect(paths);
  }

  /** The rule by which git ignores a path, such as `.gitignore:3:*.log`. */
  ignoreRule(path: string): string | undefined {
    return this.#ignoreRules.get(path);
  }

  #checkIgnore(paths: string[]): (string | undefined)[] {
    const args = ["check-ignore", "--stdin", "-z", "--verbose", "--non-matching", "--no-index"];
    // `./` keeps a name that starts with a colon from being read as pathspec magic.
    const input = paths.map((path) => `./${path}\0`).join("");
    const fields = this.git.text(args, { input, accept: [1, 128], cwd: this.root }).split("\0");
    const answered = Math.floor(fields.length / 4);
    const rules = paths.slice(0, answered).map((_, index) => {
      const [file, line, pattern] = fields.slice(index * 4, index * 4 + 3);
      return pattern && !pattern.startsWith("!") ? `${file}:${line}:${pattern}` : undefined;
    });
    // Git stops at a path that lies beyond a link or inside a submodule.
    const rest = paths.slice(answered + 1);
    return rest.length > 0 ? [...rules, undefined, ...this.#checkIgnore(rest)] : rules;
  }
}
