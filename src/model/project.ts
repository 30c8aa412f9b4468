import { Document } from "../markdown/document";
import type { Vocabulary } from "../markdown/vocabulary";
import type { Config } from "../protocol/config";
import type { FileChange } from "../snapshot/raw-diff";
import type { Repository } from "../snapshot/repository";
import type { Snapshot } from "../snapshot/snapshot";
import type { Baseline } from "./baseline";

/** The branch that `--base` judges. */
export interface BranchScope {
  /** As the user gave it. */
  name: string;
  /** The commit where the branch left the base. */
  forkPoint: string;
  /** The files that differ from there. */
  changes: ReadonlyMap<string, FileChange>;
}

export interface ProjectOptions {
  branch?: BranchScope;
  baseline?: Baseline;
  /** The file that `lock` is trying out as if it were locked. */
  locking?: string;
  /** Kept between checks by a long-lived workspace, so that only edited files are read again. */
  documents?: Map<string, Document>;
}

/** One repository as one check sees it. Rules about files outside any run apply to this. */
export class Project {
  readonly branch?: BranchScope;
  readonly baseline?: Baseline;
  readonly locking?: string;
  readonly #documents?: Map<string, Document>;

  constructor(
    readonly snapshot: Snapshot,
    readonly repository: Repository,
    readonly config: Config,
    options: ProjectOptions = {},
  ) {
    this.branch = options.branch;
    this.baseline = options.baseline;
    this.locking = options.locking;
    this.#documents = options.documents;
  }

  /** The document that an earlier check read from this very text. */
  parsed(path: string, text: string): Document | undefined {
    const known = this.#documents?.get(path);
    return known?.saved === text ? known : undefined;
  }

  parse(path: string, text: string, vocabulary: Vocabulary): Document {
    const known = this.parsed(path, text);
    if (known?.vocabulary === vocabulary) return known;
    const document = new Document(path, text, vocabulary);
    this.#documents?.set(path, document);
    return document;
  }
}
