import type { Document } from "../markdown/document";
import type { DocumentType, Protocol } from "../protocol/protocol";
import type { Snapshot } from "../snapshot/snapshot";
import type { Artifact } from "./artifact";
import type { Project } from "./project";
import { derived } from "./remembered";

export interface UnreadableFile {
  path: string;
  /** The end of a sentence that starts with the file's name. */
  problem: string;
}

const MAX_DOCUMENT_LENGTH = 4 * 1024 * 1024;
const MAX_LINE_LENGTH = 1_000_000;
const MAX_NESTING = 64;
const TOO_DEEP = new RegExp(`(?:^|\\n)(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${MAX_NESTING + 1}}`);

function problemIn(text: string): string | undefined {
  if (text.length > MAX_DOCUMENT_LENGTH) return "is larger than the limit of 4 MiB";
  if (!/[^\s\uFEFF]/.test(text)) return "is empty";
  if (text.length > MAX_LINE_LENGTH && text.split(/[\r\n]/).some((line) => line.length > MAX_LINE_LENGTH)) {
    return `has a line longer than the limit of ${MAX_LINE_LENGTH} characters`;
  }
  return TOO_DEEP.test(text) ? `nests lists or quotes deeper than the limit of ${MAX_NESTING}` : undefined;
}

const problemInParsed = derived((doc: Document) => problemIn(doc.saved));

/** Files that are checked together: a run, or those that a protocol's runs share. */
export class Scope {
  readonly artifacts: Artifact[] = [];
  readonly #byPath = new Map<string, Artifact>();
  readonly unreadable: UnreadableFile[] = [];
  /** What the summary should say about how far these files were checked. */
  readonly notes = new Set<string>();
  /** What other code has worked out about these files, by the function that did. */
  readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly project: Project,
    readonly protocol: Protocol,
  ) {}

  get snapshot(): Snapshot {
    return this.project.snapshot;
  }

  /** Whether a capability that a `when` names is switched on. */
  can(_capability: string): boolean {
    return false;
  }

  /** Reads a file as an artifact. One that cannot be read is set aside, and gives a single finding. */
  protected add<T extends Artifact>(
    path: string,
    type: DocumentType,
    Kind: new (run: this, type: DocumentType, doc: Document) => T,
  ): T | undefined {
    const { text = "", problem: unread } = this.snapshot.read(path);
    const known = this.project.parsed(path, text);
    const problem = unread ?? (known ? problemInParsed(known) : problemIn(text));
    if (problem !== undefined) {
      this.unreadable.push({ path, problem });
      return undefined;
    }
    const artifact = new Kind(this, type, this.project.parse(path, text, type.vocabulary));
    this.artifacts.push(artifact);
    this.#byPath.set(path, artifact);
    return artifact;
  }

  artifactAt(path: string): Artifact | undefined {
    return this.#byPath.get(path) ?? this.artifacts.find((artifact) => artifact.path === path);
  }

  /** Everything here that a rule can apply to. */
  subjects(): object[] {
    return [this, ...this.artifacts];
  }
}
