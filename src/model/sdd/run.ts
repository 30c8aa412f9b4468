import { Document } from "../../markdown/document";
import type { DocumentType } from "../../protocol/protocol";
import { commitMessages } from "../../snapshot/commit-contents";
import { unlessGitFails } from "../../snapshot/errors";
import type { FileVersion } from "../../snapshot/history";
import { isWithin, type Snapshot } from "../../snapshot/snapshot";
import { nestedWorktrees, type Worktree } from "../../snapshot/worktrees";
import type { RunSummary } from "../finding";
import type { ReviewSpan } from "../journal/commits";
import type { JournalHooks } from "../journal/context";
import { journalFolder } from "../journal/files";
import { JournaledRun } from "../journal/run";
import type { Project } from "../project";
import type { NextStep, RunRef, Scaffold, Step, Transfer } from "../run";
import type { Claim } from "./commit-line";
import { Conventions } from "./data";
import { Execution } from "./execution";
import { expectedReviewers, FLOW, fillersFor } from "./fillers";
import { guardsFor } from "./guards";
import { ChangeDocument, Plan } from "./plan";
import { PlanHistory } from "./plan-history";
import { limitsOf, nextScaffolds, nextStepOf, timelineOf } from "./progress";

/** A change with its proposal, design and plan, or an older plan that stands alone. */
export class SddRun extends JournaledRun {
  readonly conventions: Conventions;
  readonly planPath: string;
  /** Where finishing moves a change. */
  readonly archive?: string;
  readonly history: PlanHistory;
  /** As it stands or, once finishing has deleted it, as it last stood. */
  readonly plan?: Plan;
  #execution?: Execution;

  constructor(project: Project, ref: RunRef) {
    super(project, ref);
    const { snapshot, repository } = project;
    const type = this.protocol.type("plan");
    this.conventions = Conventions.of(ref.protocol);
    this.archive = this.paths.find((path) => path === `${this.conventions.data.layout.archive}/${this.id}`);
    this.planPath = this.archive ? this.pathOf(type) : this.folder;
    const exists = snapshot.kind(this.planPath) !== undefined;
    const versions = unlessGitFails(() => repository.history(this.folder).versionsOf(this.planPath), []);
    this.history = new PlanHistory(repository, versions, exists);

    for (const other of this.isChange ? this.protocol.types : []) {
      if (other !== type && snapshot.kind(this.pathOf(other)))
        this.add(this.pathOf(other), other, ChangeDocument);
    }
    const last = this.history.versions.at(-1);
    this.plan = exists ? this.add(this.planPath, type, Plan) : last && this.planIn(last);
  }

  get isChange(): boolean {
    return this.archive !== undefined;
  }

  pathOf(type: DocumentType, folder = this.folder): string {
    return `${folder}/${type.definition.match}`;
  }

  planIn({ blob = "" }: FileVersion): Plan {
    const type = this.protocol.type("plan");
    const text = this.project.repository.blobs.read(blob).text ?? "";
    return new Plan(this, type, new Document(this.planPath, text, type.vocabulary));
  }

  /** The plan has left its place, or the change has been archived. */
  get isFinished(): boolean {
    if (this.snapshot.kind(this.planPath)) return false;
    const isArchived = this.archive !== undefined && this.snapshot.list(this.archive).length > 0;
    return this.history.first !== undefined || (isArchived && this.artifacts.length === 0);
  }

  /** The plan was deleted, and nothing shows that it was ever carried out. */
  get wasDropped(): boolean {
    return (
      this.isFinished &&
      !this.hasStarted &&
      !this.journal.exists &&
      !(this.archive && this.snapshot.kind(this.archive))
    );
  }

  /** It was archived, and has since been removed whole, as by a revert. */
  get #wasWithdrawn(): boolean {
    const { archive, paths, snapshot, project } = this;
    if (!archive || paths.some((path) => snapshot.kind(path))) return false;
    return unlessGitFails(() => project.repository.history(archive).commits.length > 0, false);
  }

  get #hadJournal(): boolean {
    return unlessGitFails(
      () => this.project.repository.history(journalFolder(this.id)).commits.length > 0,
      false,
    );
  }

  /** What the user chose for the branch, by the journal. */
  get finishOption(): unknown {
    return this.journal.replay.past.ofType("finish").at(-1)?.option;
  }

  /** Its journal or its finishing commit says that the work was given up. */
  get wasAbandoned(): boolean {
    if (this.finishOption === "discard") return true;
    const { removal } = this.history;
    return (
      removal !== undefined &&
      this.conventions.says("abandoned", commitMessages(this.project.repository).of(removal.id).subject)
    );
  }

  /** The workflow's worktrees whose folder or branch has this run's name. */
  get worktrees(): Worktree[] {
    const isNamed = (name: string): boolean =>
      name === this.id || ["/", "-", "+"].some((mark) => name.endsWith(mark + this.id));
    return nestedWorktrees(this.project.repository.git).filter(
      ({ path, branch }) =>
        isWithin(path, this.conventions.data.layout.worktrees) && (isNamed(path) || isNamed(branch)),
    );
  }

  /** The commits that the journal ties to tasks. */
  get recordedCommits(): Claim[] {
    return this.journal.replay.past
      .ofType("commit")
      .map(({ sha, task }) => ({ commit: String(sha), task: task === undefined ? undefined : String(task) }));
  }

  /** Throws `CannotCheck` without git. */
  get execution(): Execution {
    this.#execution ??= new Execution(this);
    return this.#execution;
  }

  get knownExecution(): Execution | undefined {
    return unlessGitFails(() => this.execution, undefined);
  }

  get hasStarted(): boolean {
    const { commits = [], squashes = [] } = this.knownExecution ?? {};
    const { past } = this.journal.replay;
    return (
      commits.length + squashes.length + past.ofType("dispatch").length + past.ofType("result").length > 0
    );
  }

  /** The commit with which work began. */
  get settingCommit(): string | undefined {
    const { commits = [], squashes = [] } = this.knownExecution ?? {};
    return (commits[0] ?? squashes[0])?.id ?? this.history.removal?.parents[0];
  }

  /** The repository as the plan found it: when work began or, until then, now. */
  get setting(): Snapshot {
    const commit = this.settingCommit;
    return commit ? this.project.repository.trees.at(commit) : this.snapshot;
  }

  override subjects(): object[] {
    // A deleted journal is still missed.
    if ((this.wasDropped && !this.#hadJournal) || this.#wasWithdrawn) return [];
    for (const note of limitsOf(this)) this.notes.add(note);
    if (this.plan && !this.artifacts.includes(this.plan)) return [...super.subjects(), this.plan];
    return super.subjects();
  }

  get state(): RunSummary["state"] {
    const isOver = this.journal.exists ? this.journal.isFinished : this.isFinished;
    return isOver ? "closed" : "open";
  }

  /** A pull request may be opened before the user's choice is recorded. */
  get isUnderWay(): boolean {
    const awaitsChoice = this.isFinished && this.journal.stateOf(FLOW) === "accepted";
    return this.state === "open" && (this.hasStarted || this.journal.exists) && !awaitsChoice;
  }

  protected override get lastReview(): ReviewSpan | undefined {
    const get = this.journal.replay.lookup();
    const start = get("$first.headTree");
    // Discarded work has to leave the code as it found it.
    const isDiscarded = this.finishOption === "discard";
    const event = this.journal.replay.past.ofType(isDiscarded ? "finish" : "review").at(-1);
    return event && start ? { event, tree: isDiscarded ? start : event.headTree, start } : undefined;
  }

  /** The plan is deleted before the user chooses what becomes of the branch. */
  override get claimsToBeOver(): boolean {
    return this.isFinished && this.journal.stateOf(FLOW) !== "accepted";
  }

  protected override journalHooks(): JournalHooks {
    return {
      guards: guardsFor(this),
      fillers: fillersFor(this),
      facts: { reviewers: expectedReviewers(this) },
    };
  }

  timeline(): Step[] {
    return timelineOf(this);
  }

  nextStep(): NextStep | undefined {
    return nextStepOf(this);
  }

  override transfers(): Transfer[] {
    return this.journal.transfers();
  }

  scaffolds(wanted?: string): Scaffold[] {
    return nextScaffolds(this, wanted);
  }
}
