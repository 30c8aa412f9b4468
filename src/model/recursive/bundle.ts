import { findCitations } from "../../markdown/citations";
import type { DocumentType } from "../../protocol/protocol";
import { Artifact } from "../artifact";
import type { Anchor } from "./anchor";
import { roleNamed } from "./data";
import { parseTime } from "./lock";
import type { Phase } from "./phase";
import { phaseNamedBy } from "./phase-reference";
import type { RecursiveRun } from "./run";

export const BUNDLES_FOLDER = "evidence/review-bundles";
export const UPSTREAM = "Upstream Artifacts To Re-read";
export const ADDENDA = "Relevant Addenda";
export const PRIOR_EVIDENCE = "Prior Recursive Evidence";
export const CHANGED_FILES = "Changed Files Reviewed";
export const CODE_REFERENCES = "Targeted Code References";

/** Replies may be saved beside the bundles. */
export function isBundleName(path: string): boolean {
  return !/[-._]result\.md$/.test(path);
}

/** The context that a controller hands to a subagent. */
export class Bundle extends Artifact<RecursiveRun> {
  readonly phaseType: DocumentType | undefined = phaseNamedBy(this.run, this.doc.field("Phase"));
  readonly time: number | undefined = parseTime(this.doc.field("GeneratedAt")?.value ?? "");

  /** The phase that it serves: the one that it names or, failing that, one that cites it. */
  get phase(): Phase | undefined {
    if (this.phaseType) return this.run.phase(this.phaseType.id);
    return this.run.phases.find((phase) => phase.isAudited && phase.delegation.citedBundles.includes(this));
  }

  get role(): string | undefined {
    return roleNamed(this.run.protocol, this.doc.field("Role")?.value ?? "");
  }

  get anchor(): Anchor {
    return this.phase?.anchor ?? (this.phaseType ? this.run.closingAnchor : this.run.anchorOfFile(this.path));
  }

  override get isDraft(): boolean {
    return this.phase?.isParked ?? false;
  }

  override get isFrozen(): boolean {
    return this.phase?.lock !== undefined;
  }

  /** Not replaced by a later bundle, so it has to match the work as it stands. */
  get isCurrent(): boolean {
    return this.phase?.delegation.currentBundles.includes(this) ?? true;
  }

  /** A passing phase rests on it. */
  get isReliedOn(): boolean {
    const { phase } = this;
    return phase?.passes === true && phase.delegation.reliedBundles.includes(this);
  }

  /** The paths in one of its sections. */
  paths(section: string): string[] {
    return this.anchor.paths.listedIn(this.doc.section(section));
  }

  /** The changed files with their blob ids, which only `recursive bundle` writes. Deleted files have none. */
  get pinnedFiles(): Map<string, string | undefined> | undefined {
    const entries = this.doc.section("Pinned Files")?.entries;
    if (!entries) return undefined;
    const pinned = new Map<string, string | undefined>();
    for (const { text, at } of entries) {
      const [, id, rest = ""] = /^([0-9a-f]{40,64}|deleted) (.+)/.exec(text) ?? [];
      const path = /^`+ ?(.+?) ?`+$/.exec(rest)?.[1] ?? findCitations(rest, at)[0]?.path;
      if (path) pinned.set(path, id === "deleted" ? undefined : id);
    }
    return pinned;
  }
}

export function newestBundle(
  { run, type }: Phase,
  isWanted: (bundle: Bundle) => boolean = () => true,
): Bundle | undefined {
  const own = run.bundles.filter((bundle) => bundle.phaseType === type && isWanted(bundle));
  return own.sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || a.path.length - b.path.length).at(-1);
}
