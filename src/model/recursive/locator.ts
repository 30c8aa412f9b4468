import { posix } from "node:path";
import type { Citation } from "../../markdown/citations";
import type { Tree } from "../../snapshot/commit-trees";
import { holdsPath, isGlob } from "../../snapshot/globs";
import { isWithin, nameOf, parentOf } from "../../snapshot/snapshot";
import type { Anchor } from "./anchor";
import type { RecursiveRun } from "./run";

export interface Located {
  citation: Citation;
  /** Relative to the repository's root. */
  path: string;
  /** `absent` means that git has no such file: it is missing, or ignored. */
  state: "found" | "absent" | "outside";
}

type Citing = { citations: Citation[] } | undefined;
type Resolved = Omit<Located, "citation"> | undefined;

const OTHER_MACHINE = /^(?:home|Users|root|tmp|var|private|mnt|opt|usr|etc|srv|Volumes|workspaces?)\//;
const leavesRepository = (path: string): boolean => /^(?:\.\.(?:\/|$)|~\/|[A-Za-z]:\/)/.test(path);

/** Resolves cited paths as of one anchor. Nothing is opened. */
export class Locator {
  /** Each path that was asked for and existed, which `lock` keeps in the receipt. */
  readonly seen = new Set<string>();
  readonly #holders = new Map<string, Tree | boolean>();
  readonly #places = new Map<string, Resolved>();
  readonly #located = new Map<Citation[], Located[]>();
  #pinned?: Set<string>;

  constructor(
    private readonly run: RecursiveRun,
    private readonly anchor: Anchor,
  ) {}

  #find(path: string): Tree | boolean {
    const { anchor, run } = this;
    const isOwn = isWithin(path, run.folder);
    this.#pinned ??= new Set(anchor.receipt?.cited_paths);
    if (!isOwn && this.#pinned.has(path)) return true;
    if (holdsPath(anchor.tree, path)) return anchor.tree;
    // A run's folder may be committed ahead of the files that it cites.
    const closing = run.closingAnchor.tree;
    if (closing !== anchor.tree && holdsPath(closing, path)) return closing;
    if (isOwn && run.snapshot.kind(path) && run.now.tree.kind(path)) return run.now.tree;
    // What the run deleted or renamed is still a valid citation.
    return anchor.diff?.unfiltered.touches(path) ?? false;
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
  #otherReadings({ path, at, certain }: Citation): string[] {
    if (path.startsWith(".."))
      return [this.run.folder, parentOf(at.file)].map((from) => posix.join(from, path));
    if (!certain && !path.includes("/")) return [];
    const name = nameOf(path);
    const sameName = [...this.run.filesNamed(name), ...(this.anchor.diff?.unfiltered.named(name) ?? [])];
    const sameEnding = sameName.filter((file) => file.endsWith(`/${path}`));
    return [`${this.run.folder}/${path}`, ...sameEnding];
  }

  #place(citation: Citation): Resolved {
    const { path, certain, rooted } = citation;
    const isFound = (reading: string): boolean =>
      !leavesRepository(reading) && (certain || !isGlob(reading)) && this.exists(reading);
    const found = isFound(path) ? path : rooted ? undefined : this.#otherReadings(citation).find(isFound);
    if (found !== undefined) return { path: found, state: "found" };
    const isElsewhere = rooted && OTHER_MACHINE.test(path) && !this.exists(path.split("/")[0] ?? "");
    if (isElsewhere || leavesRepository(path)) return { path, state: "outside" };
    if (!certain) return undefined;
    const isInRun = !rooted && /^(?:evidence|addenda|subagents|router-prompts)\//.test(path);
    return { path: isInRun ? `${this.run.folder}/${path}` : path, state: "absent" };
  }

  /** The citations of a field or section that are paths. Others turn out to be prose, such as commands. */
  in(part: Citing): Located[] {
    if (!part) return [];
    const { citations } = part;
    let located = this.#located.get(citations);
    if (located) return located;
    located = [];
    for (const citation of citations) {
      const isPlain = citation.certain && !citation.path.startsWith("..");
      let place = isPlain ? this.#places.get(citation.path) : undefined;
      place ??= this.#place(citation);
      if (place?.path === citation.path && place.state === "found") this.#places.set(citation.path, place);
      if (place) located.push({ citation, path: place.path, state: place.state });
    }
    this.#located.set(citations, located);
    return located;
  }

  /** The same, as plain paths. */
  listedIn(part: Citing): string[] {
    return [...new Set(this.in(part).map(({ path }) => path))];
  }
}
