import type { DocumentType } from "../../protocol/protocol";
import { nameOf } from "../../snapshot/snapshot";
import { type DocumentKind, DocumentsRun } from "../documents/run";
import type { ReviewSpan } from "../journal/commits";
import type { JournalHooks } from "../journal/context";
import type { Project } from "../project";
import type { NextStep, RunRef, Scaffold, Step, Transfer } from "../run";
import { dataOf, type HandoffData, type Stage } from "./data";
import { Handoff } from "./handoff";
import { hooksOf, sittingsOf } from "./journal";
import { nextStepOf, timelineOf, transfersOf } from "./progress";
import { documentScaffold, scaffoldsOf } from "./scaffolds";
import { TaskDocument } from "./task-document";

const MERGE_GATE = "qa";
const ACCEPTED_STATES = ["accepted", "released"];

/** A task folder: the outputs of its stages, and the handoffs between them. */
export class HandoffRun extends DocumentsRun {
  declare readonly documents: TaskDocument[];
  /** In the order of their numbers. */
  readonly handoffs: Handoff[];

  constructor(project: Project, ref: RunRef) {
    super(project, ref);
    this.handoffs = this.documents
      .filter((document) => document instanceof Handoff)
      .sort((a, b) => Number(a.named?.number ?? 0) - Number(b.named?.number ?? 0));
  }

  protected override typeOf(name: string): DocumentType | undefined {
    return this.protocol.phrases("not-a-handoff").after(nameOf(name)) === ".md"
      ? undefined
      : super.typeOf(name);
  }

  protected override kindOf({ id }: DocumentType): DocumentKind {
    return id === "handoff" ? Handoff : TaskDocument;
  }

  get data(): HandoffData {
    return dataOf(this.protocol);
  }

  /** The folder's name without its date. */
  get slug(): string {
    return nameOf(this.folder).replace(/^\d{4}-\d\d-\d\d-/, "");
  }

  override document(id: string): TaskDocument | undefined {
    return this.documents.find(({ type }) => type.id === id);
  }

  filesOf(ids: string[]): TaskDocument[] {
    return this.documents.filter(({ type }) => ids.includes(type.id));
  }

  output(stage: Stage): TaskDocument | undefined {
    return this.document(stage.output);
  }

  stageOfPhase(phase = ""): Stage | undefined {
    return this.data.stages.find(({ phases }) => phases.includes(phase));
  }

  /** Its place in the main chain, and -1 for none. */
  rankOf(stage: Stage | undefined): number {
    return stage ? this.data.stages.indexOf(stage) : -1;
  }

  /** The last stage that has started. */
  get reached(): Stage | undefined {
    return this.data.stages.findLast(({ output }) => this.has(this.protocol.type(output)));
  }

  handoffsInto(stage: Stage): Handoff[] {
    return this.handoffs.filter(({ opens }) => opens === stage);
  }

  /** The plan's `change_kinds`, as written. */
  get changeKinds(): string[] {
    const field = this.document("delivery-plan")?.field("change_kinds");
    return field && !field.isEmpty
      ? field.text
          .toLowerCase()
          .split(/[^\p{L}\d-]+/u)
          .filter(Boolean)
      : [];
  }

  /** `ui` is on where the plan declares it, or the designer takes part. */
  override can(capability: string): boolean {
    if (capability !== "ui") return super.can(capability);
    const { designer } = this.data;
    return (
      this.changeKinds.includes("ui") ||
      this.document("design-spec") !== undefined ||
      this.handoffs.some(({ senders, receivers }) => [...senders, ...receivers].includes(designer))
    );
  }

  override isBuiltUpon(type: DocumentType): boolean {
    const rank = this.data.stages.findIndex(({ documents }) => documents.includes(type.id));
    if (super.isBuiltUpon(type)) return true;
    if (rank < 0) return false;
    const handsItOn = (handoff: Handoff): boolean => !handoff.isDraft && this.rankOf(handoff.opens) > rank;
    return this.rankOf(this.reached) > rank || this.handoffs.some(handsItOn);
  }

  protected override get areDocumentsDone(): boolean {
    const last = this.data.stages.at(-1);
    const summary = last && this.output(last);
    return summary !== undefined && !summary.isDraft && summary.verdict?.is !== "refused";
  }

  /** The code is merged once QA has passed it; the release and the closeout may follow on the base branch. */
  override get isUnderWay(): boolean {
    if (this.state === "closed") return false;
    if (this.journal.exists) return !this.lastReview;
    const { stages } = this.data;
    const review = stages[stages.findIndex(({ entry }) => entry?.gate === MERGE_GATE) - 1];
    const verdict = review && this.output(review);
    const hasPassed = verdict !== undefined && !verdict.isDraft && verdict.verdict?.is !== "refused";
    return !hasPassed && this.rankOf(this.reached) >= stages.findIndex(({ entry }) => entry);
  }

  protected override get lastReview(): ReviewSpan | undefined {
    const isAccepted = ACCEPTED_STATES.includes(this.journal.stateOf("main") ?? "");
    const event = isAccepted ? sittingsOf(this, MERGE_GATE).at(-1) : undefined;
    return event && { event, tree: event.tree };
  }

  override get claimsToBeOver(): boolean {
    return this.areDocumentsDone;
  }

  protected override journalHooks(): JournalHooks {
    return hooksOf(this);
  }

  override timeline(): Step[] {
    return [...timelineOf(this), ...this.journal.replay.milestones];
  }

  override nextStep(): NextStep | undefined {
    return this.state === "closed" ? undefined : nextStepOf(this);
  }

  override transfers(): Transfer[] {
    return [...transfersOf(this), ...super.transfers()];
  }

  override scaffolds(wanted?: string): Scaffold[] {
    return scaffoldsOf(this, wanted, (id) => super.scaffolds(id));
  }

  protected override scaffoldOf(type: DocumentType): Scaffold {
    return documentScaffold(this, type, super.scaffoldOf(type));
  }
}
