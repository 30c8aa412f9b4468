import { posix } from "node:path";
import type { Citation } from "../../markdown/citations";
import type { Tree } from "../../snapshot/commit-trees";
import { findPaths, pathMatcher } from "../../snapshot/patterns.lazy";
import { isWithin, parentOf } from "../../snapshot/snapshot";
import type { Anchor } from "./anchor";
import type { RecursiveRun } from "./run";

export interface Located {
  citation: Citation;
  /** Relative to the repository's root. */
  path: string;
  /** `absent` means that git has no such file: it is missing, or ignored. */
  state: "found" | "absent" | "outside";
}

const OTHER_MACHINE = /^(?:home|Users|root|tmp|var|private|mnt|opt|usr|etc|srv|Volumes|workspaces?)\//;
const isGlob = (path: string): boolean => /[*?]|\{.*,.*\}/.test(path);
const leavesRepository = (path: string): boolean => /^(?:\.\.(?:\/|$)|~\/|[A-Za-z]:\/)/.test(path);

/** Whether a file is the cited path, lies in that folder, or matches that glob. */
export function isCoveredBy(file: string, cited: string): boolean {
  return isWithin(file, cited) || (isGlob(cited) && pathMatcher([cited])(file));
}

/** Resolves cited paths as of one anchor. Nothing is opened. */
export class Locator {
  /** Each path that was asked for and existed, which `lock` keeps in the receipt. */
  readonly seen = new Set<string>();
  readonly #holders = new Map<string, Tree | boolean>();

  constructor(
    private readonly run: RecursiveRun,
    private readonly anchor: Anchor,
  ) {}

  *#trees(path: string): Generator<Tree> {
    yield this.anchor.tree;
    // A run's folder may be committed ahead of the files that it cites.
    const closing = this.run.closingAnchor;
    if (closing !== this.anchor) yield closing.tree;
    if (closing.commit && isWithin(path, this.run.folder)) yield this.run.now.tree;
  }

  #find(path: string): Tree | boolean {
    const { receipt } = this.anchor;
    if (receipt && !isWithin(path, this.run.folder) && receipt.cited_paths.includes(path)) return true;
    for (const tree of this.#trees(path)) {
      if (tree.kind(path) || (isGlob(path) && findPaths(tree, [path]).length > 0)) return tree;
    }
    // What the run deleted or renamed is still a valid citation.
    const changed = this.anchor.diff?.unfiltered;
    if (changed?.has(path)) return true;
    return path.includes("/") && [...(changed?.keys() ?? [])].some((file) => isWithin(file, path));
  }

  #holderOf(path: string): Tree | boolean {
    let holder = this.#holders.get(path);
    if (holder === undefined) {
      holder = this.#find(path);
      this.#holders.set(path, holder);
      if (holder) this.seen.add(path);
    }
    return holder;
  }

  exists(path: string): boolean {
    return this.#holderOf(path) !== false;
  }

  /** The files that held the path when it was cited, where git still has them. */
  treeOf(path: string): Tree | undefined {
    const holder = this.#holderOf(path);
    return typeof holder === "boolean" ? undefined : holder;
  }

  /** A path may also be given from the run's folder, from the citing file, or by its last parts alone. */
  *#readings({ path, rooted, at }: Citation): Generator<string> {
    yield path;
    if (rooted) return;
    yield posix.join(this.run.folder, path);
    yield posix.join(parentOf(at.file), path);
    const ending = `/${path}`;
    const known = [...this.run.files, ...(this.anchor.diff?.unfiltered.keys() ?? [])];
    yield* known.filter((file) => file.endsWith(ending));
  }

  /** Nothing where the citation turns out to be prose, such as a command. */
  locate(citation: Citation): Located | undefined {
    const { certain, rooted } = citation;
    if (!certain && citation.path.includes(" ") && !/[./]/.test(citation.path)) return undefined;
    for (const path of this.#readings(citation)) {
      if (!leavesRepository(path) && this.exists(path)) return { citation, path, state: "found" };
    }
    const { path } = citation;
    if (
      leavesRepository(path) ||
      (rooted && OTHER_MACHINE.test(path) && !this.exists(path.split("/")[0] ?? ""))
    ) {
      return { citation, path, state: "outside" };
    }
    if (!certain) return undefined;
    const isInRun = !rooted && /^(?:evidence|addenda|subagents|router-prompts)\//.test(path);
    return { citation, path: isInRun ? `${this.run.folder}/${path}` : path, state: "absent" };
  }

  /** The citations of a field or section that are paths. */
  in(part: { citations: Citation[] } | undefined): Located[] {
    return part?.citations.flatMap((citation) => this.locate(citation) ?? []) ?? [];
  }

  /** The same, as plain paths. */
  listedIn(part: { citations: Citation[] } | undefined): string[] {
    return [...new Set(this.in(part).map(({ path }) => path))];
  }
}
