import type { Document } from "../../markdown/document";
import type { DocumentType } from "../../protocol/protocol";
import type { RunSummary } from "../finding";
import type { ReviewSpan } from "../journal/commits";
import type { JournalHooks } from "../journal/context";
import { JournaledRun } from "../journal/run";
import type { Project } from "../project";
import { type NextStep, Refusal, type RunRef, type Scaffold, type Step, type Transfer } from "../run";
import { type Catalog, catalogOf, type Members } from "./catalog";
import { Adr, Design, type Owner, UiSpec, WorkDocument } from "./documents";
import { hooksOf } from "./flow/hooks";
import { Plan } from "./plan";
import { documentSteps, nextDocumentStep } from "./progress";
import { scaffoldsFor } from "./scaffolds";
import { TaskFile } from "./task-file";

/** A work plan with its designs, their sources and its task files, or a design that has no plan yet. */
export class OrchestrationRun extends JournaledRun implements Owner {
  readonly catalog: Catalog;
  readonly members: Members;
  readonly documents: WorkDocument[] = [];
  readonly plan?: Plan;
  readonly designs: Design[];
  readonly adrs: Adr[];
  readonly taskFiles: TaskFile[];
  #byName?: Map<string, TaskFile>;
  #fileOf?: Map<string, TaskFile>;

  constructor(project: Project, ref: RunRef) {
    super(project, ref);
    this.catalog = catalogOf(project, ref.protocol);
    this.members = this.catalog.membersOf(ref.id);
    this.#take("prd", WorkDocument);
    this.#take("ui-spec", UiSpec);
    this.adrs = this.#take("adr", Adr);
    this.designs = this.#take("design", Design);
    [this.plan] = this.#take("plan", Plan);
    this.taskFiles = this.#take("task", TaskFile);
  }

  #take<T extends WorkDocument>(
    kind: keyof Members,
    Kind: new (run: this, type: DocumentType, doc: Document) => T,
  ): T[] {
    return this.members[kind].flatMap((path) => {
      const doc = this.catalog.open(path, kind);
      if (typeof doc === "string") {
        this.unreadable.push({ path, problem: doc });
        return [];
      }
      const document = new Kind(this, this.protocol.type(kind), doc);
      this.artifacts.push(document);
      this.documents.push(document);
      return [document];
    });
  }

  /** The first file that carries out a task of the plan. */
  fileOf(taskId: string): TaskFile | undefined {
    this.#fileOf ??= new Map(
      this.taskFiles.toReversed().flatMap((file) => file.sourceIds.map((id) => [id, file])),
    );
    return this.#fileOf.get(taskId);
  }

  taskFileNamed(name: string): TaskFile | undefined {
    this.#byName ??= new Map(this.taskFiles.map((file) => [file.name, file]));
    return this.#byName.get(name);
  }

  get hasBegunTasks(): boolean {
    return this.members.task.length > 0 || (this.plan?.boxes.some(({ done }) => done) ?? false);
  }

  isBuiltUpon(document: WorkDocument): boolean {
    if (this.journal.replay.past.sealed("reviewed").has(document.path)) return true;
    if (document instanceof TaskFile) return document.task?.done === true;
    if (document.kind === "plan") return this.hasBegunTasks;
    if (document.kind === "design") return this.members.plan.length > 0;
    const cites = ({ links }: Design): boolean => links.some(({ path }) => path === document.path);
    return this.members.plan.length > 0 || this.designs.some((design) => !design.isDraft && cites(design));
  }

  /** The scale that the journal last gave. */
  get scale(): unknown {
    return this.journal.replay.past.ofType("scale").at(-1)?.scale;
  }

  /** Whether the work is done, by the journal or by the plan's boxes. */
  get isOver(): boolean {
    return this.journal.isFinished || (this.plan?.isFinished ?? false);
  }

  get state(): RunSummary["state"] {
    return (this.journal.exists ? this.journal.isFinished : this.isOver) ? "closed" : "open";
  }

  /** Plans are often kept out of git, so a design alone says nothing of how far the work has come. */
  get isUnderWay(): boolean {
    return this.state === "open" && (this.journal.exists || this.hasBegunTasks);
  }

  /** Small work has no final reviews, so its last check is that of its task. */
  protected override get lastReview(): ReviewSpan | undefined {
    const { past } = this.journal.replay;
    const event =
      this.scale === "small"
        ? past.ofType("commit").findLast(({ task }) => task)
        : past.ofType("report").at(-1);
    return event && { event, tree: event.tree, start: past.ofType("scale")[0]?.head };
  }

  /** The last task is ticked before the final reviews, so the documents never say that the run is over. */
  override get claimsToBeOver(): boolean {
    return false;
  }

  protected override journalHooks(): JournalHooks {
    return hooksOf(this);
  }

  timeline(): Step[] {
    return this.journal.exists ? this.journal.timeline() : documentSteps(this);
  }

  nextStep(): NextStep | undefined {
    return this.journal.exists ? this.journal.nextStep() : nextDocumentStep(this);
  }

  override transfers(): Transfer[] {
    return this.journal.transfers();
  }

  scaffolds(wanted?: string): Scaffold[] {
    if (this.scale === "small" && wanted !== "prd") {
      throw new Refusal("Small work has no design, plan or task file. Record a larger `scale` first.");
    }
    return scaffoldsFor(this, wanted);
  }
}
