import { Document } from "../markdown/document";
import type { Vocabulary } from "../markdown/vocabulary";
import type { Config } from "../protocol/config";
import type { Repository } from "../snapshot/repository";
import type { Snapshot } from "../snapshot/snapshot";

/** The branch that `--base` judges. */
export interface BranchScope {
  /** As the user gave it. */
  name: string;
  /** The commit where the branch left the base. */
  forkPoint: string;
  /** The files that differ from there. */
  changed: ReadonlySet<string>;
}

export interface ProjectOptions {
  branch?: BranchScope;
  /** Kept between checks by a long-lived workspace, so that only edited files are read again. */
  documents?: Map<string, Document>;
}

/** One repository as one check sees it. Rules about files outside any run apply to this. */
export class Project {
  readonly branch?: BranchScope;
  readonly #documents?: Map<string, Document>;

  constructor(
    readonly snapshot: Snapshot,
    readonly repository: Repository,
    readonly config: Config,
    options: ProjectOptions = {},
  ) {
    this.branch = options.branch;
    this.#documents = options.documents;
  }

  parse(path: string, text: string, vocabulary: Vocabulary): Document {
    const known = this.#documents?.get(path);
    if (known?.vocabulary === vocabulary && known.saved === text) return known;
    const document = new Document(path, text, vocabulary);
    this.#documents?.set(path, document);
    return document;
  }
}
