import type { Document } from "../../markdown/document";
import type { DocumentType } from "../../protocol/protocol";
import { pathMatcher } from "../../snapshot/patterns.lazy";
import { filesUnder } from "../../snapshot/snapshot";
import type { RunSummary } from "../finding";
import { JournaledRun } from "../journal/run";
import type { Project } from "../project";
import { remembered } from "../remembered";
import { type NextStep, Refusal, type RunRef, type Scaffold, type Step, type Transfer } from "../run";
import { listOf } from "../wording";
import { isGlob } from "./folders";
import { RunDocument } from "./run-document";
import { skeletonOf } from "./skeleton";

export type DocumentKind = new (run: never, type: DocumentType, doc: Document) => RunDocument;

const matcherOf = remembered((type: DocumentType) => pathMatcher([type.definition.match]));

function matches(type: DocumentType, name: string): boolean {
  const { match } = type.definition;
  return isGlob(match) ? matcherOf(type)(name) : name === match;
}

/** A folder of documents that are written in the order in which the protocol lists them. */
export class DocumentsRun extends JournaledRun {
  /** Everything in the folder, whether or not the protocol describes it. */
  readonly files: string[];
  readonly documents: RunDocument[] = [];
  readonly #paths = new Map<DocumentType, string[]>();

  constructor(project: Project, ref: RunRef) {
    super(project, ref);
    this.files = filesUnder(this.snapshot, this.folder);
    for (const path of this.files) {
      const type = this.typeOf(path.slice(this.folder.length + 1));
      if (!type) continue;
      if (!this.#paths.get(type)?.push(path)) this.#paths.set(type, [path]);
      const document = this.add(path, type, this.kindOf(type) as typeof RunDocument);
      if (document) this.documents.push(document);
    }
  }

  /** The type of a file, by its path in the folder. An exact name wins over a glob. */
  protected typeOf(name: string): DocumentType | undefined {
    const { types } = this.protocol;
    return types.find((type) => type.definition.match === name) ?? types.find((type) => matches(type, name));
  }

  /** The class that reads a type. The constructor calls it, before a subclass has its own fields. */
  protected kindOf(_type: DocumentType): DocumentKind {
    return RunDocument;
  }

  /** The files of a type, readable or not. */
  pathsOf(type: DocumentType): string[] {
    return this.#paths.get(type) ?? [];
  }

  has(type: DocumentType): boolean {
    return this.#paths.has(type);
  }

  documentsOf(id: string): RunDocument[] {
    return this.documents.filter(({ type }) => type.id === id);
  }

  document(id: string): RunDocument | undefined {
    return this.documents.find(({ type }) => type.id === id);
  }

  /** A document's `when` is about a field of any other document of the run. */
  requires({ definition: { optional, when } }: DocumentType): boolean {
    return !optional && (!when || this.documents.some((document) => document.holds(when)));
  }

  /** What its `reads` names or, with none, every required document that is listed before it. */
  prerequisitesOf(type: DocumentType): DocumentType[] {
    const { types } = this.protocol;
    const earlier = type.definition.reads?.map((id) => this.protocol.type(id));
    return (earlier ?? types.slice(0, types.indexOf(type))).filter((other) => this.requires(other));
  }

  unmetPrerequisitesOf(type: DocumentType): DocumentType[] {
    return this.prerequisitesOf(type).filter((other) => !this.has(other));
  }

  isBuiltUpon(type: DocumentType): boolean {
    return [...this.#paths.keys()].some((other) => this.prerequisitesOf(other).includes(type));
  }

  /** The documents that this run has or still needs, in order. */
  get steps(): DocumentType[] {
    return this.protocol.types.filter((type) => this.has(type) || this.requires(type));
  }

  get state(): RunSummary["state"] {
    const { journal } = this;
    return this.areDocumentsDone && (!journal.exists || journal.isFinished) ? "closed" : "open";
  }

  /** A first document alone is a plan for later. */
  get isUnderWay(): boolean {
    return this.state === "open" && (this.journal.exists || this.#paths.size > 1);
  }

  protected get areDocumentsDone(): boolean {
    return this.steps.every((type) => this.stepOf(type).state === "done");
  }

  /** Finished documents may be only the start of a flow. */
  override get claimsToBeOver(): boolean {
    return false;
  }

  override transfers(): Transfer[] {
    return this.journal.transfers();
  }

  stepOf(type: DocumentType): Step {
    const draft = this.documentsOf(type.id).find(({ isDraft }) => isDraft);
    const file = draft?.path ?? this.pathsOf(type)[0];
    return { name: type.title, state: draft ? "active" : file ? "done" : "pending", file };
  }

  timeline(): Step[] {
    return [...this.steps.map((type) => this.stepOf(type)), ...this.journal.timeline()];
  }

  nextStep(): NextStep | undefined {
    const draft = this.documents.find(({ isDraft }) => isDraft);
    const status = this.protocol.definition.draft?.field;
    const then = status ? `, and change its \`${status}\` to say so` : "";
    if (draft) return { description: `Finish ${draft.path}${then}.`, command: `recursive lint ${this.id}` };
    const type = this.steps.find((step) => !this.has(step));
    const inFlow = this.journal.exists ? this.journal.nextStep() : undefined;
    return (
      inFlow ??
      (type && { description: `Write ${type.title}.`, command: `recursive next --run-id ${this.id}` })
    );
  }

  scaffolds(wanted?: string): Scaffold[] {
    const { types } = this.protocol;
    const type = wanted
      ? types.find(({ id, definition }) => id === wanted || definition.match === wanted)
      : this.steps.find((step) => !this.has(step));
    if (!type) {
      const ids = types.map(({ id }) => id);
      const problem = wanted
        ? `There is no document "${wanted}".`
        : `${this.id} has every document it needs.`;
      throw new Refusal(`${problem} The protocol describes ${listOf(ids, "and", 30)}.`);
    }
    for (const earlier of this.prerequisitesOf(type)) {
      const draft = this.documentsOf(earlier.id).find(({ saysDraft }) => saysDraft);
      if (!this.has(earlier)) throw new Refusal(`${type.title} rests on ${earlier.title}; write that first.`);
      if (draft?.isDraft)
        throw new Refusal(`${draft.path} is still a draft; finish it before ${type.title}.`);
    }
    return [this.scaffoldOf(type)];
  }

  /** Where the next file of a type goes. The last `*` of a glob becomes the first free number. */
  protected newPathOf(type: DocumentType): string {
    const { match } = type.definition;
    const taken = new Set(this.pathsOf(type));
    if (!isGlob(match) && taken.size > 0) throw new Refusal(`${this.folder}/${match} exists already.`);
    for (let number = taken.size + 1; ; number++) {
      const bare = match.replaceAll("**/", "");
      // `design*.md` starts as `design.md`, and `notes/*.md` as `notes/001.md`.
      const needsNumber = number > 1 || /(?:^|[/_-])\*+\./.test(bare);
      const name = bare
        .replace(/\*+(?=[^*]*$)/, needsNumber ? `${number}`.padStart(3, "0") : "")
        .replaceAll("*", "");
      if (isGlob(name))
        throw new Refusal(`No file name follows from \`${match}\`; create the file yourself.`);
      if (!taken.has(`${this.folder}/${name}`)) return `${this.folder}/${name}`;
    }
  }

  protected scaffoldOf(type: DocumentType): Scaffold {
    const template = { text: skeletonOf(this.protocol, type) };
    return { path: this.newPathOf(type), template, values: { id: this.id } };
  }
}
