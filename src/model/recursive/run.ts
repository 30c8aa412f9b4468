import type { Citation } from "../../markdown/citations";
import type { Field } from "../../markdown/field";
import type { DocumentType } from "../../protocol/protocol";
import { CannotCheck } from "../../snapshot/errors";
import type { Commit, PathHistory } from "../../snapshot/history";
import { filesUnder, isTemporaryFile, isWithin, nameOf, parentOf } from "../../snapshot/snapshot";
import { groupBy } from "../collections";
import type { RunSummary } from "../finding";
import type { Project } from "../project";
import { type NextStep, Run, type RunRef, type Scaffold, type Step, type Transfer } from "../run";
import { ActionRecord, isActionRecord } from "./action-record";
import { Addendum, addendumPhase } from "./addendum";
import { Anchor, SHALLOW_CLONE } from "./anchor";
import { BUNDLES_FOLDER, Bundle, isBundleName } from "./bundle";
import { isLitter } from "./data";
import { BASIS_SECTION, commitIdIn } from "./diff-basis";
import type { Lockable } from "./lockable";
import { Phase, prerequisitesAmong } from "./phase";
import { nextStepOf, timelineOf, transfersOf } from "./progress";
import { definedRequirements, type Requirement } from "./requirements";
import { isProductFile, type RunDiff } from "./run-diff";
import { phaseScaffolds } from "./scaffolds";

export class RecursiveRun extends Run {
  readonly files: string[];
  readonly phaseIds: string[];
  readonly phases: Phase[];
  readonly addenda: Addendum[] = [];
  readonly bundles: Bundle[] = [];
  readonly records: ActionRecord[] = [];
  /** The state being judged, as an anchor. */
  readonly now: Anchor = new Anchor(this);
  /** By commit; shared by the anchors. */
  readonly diffs = new Map<string | undefined, RunDiff>();
  readonly profileField?: Field;
  readonly profile: string;
  readonly #anchors = new Map<Commit, Anchor>();
  #requirementIds?: string[];
  #filesByName?: Map<string, string[]>;
  #state?: RunSummary["state"];
  #requirements?: Requirement[];

  constructor(project: Project, ref: RunRef) {
    super(project, ref);
    const { protocol, snapshot, folder } = this;
    this.files = filesUnder(snapshot, folder).filter(
      (path) => !isLitter(protocol, path) && !isTemporaryFile(path),
    );
    const types = protocol.types.filter((type) => type.has("phase"));
    this.phaseIds = types.map(({ id }) => id);
    const present = types.filter((type) => this.has(type));
    this.phases = present.flatMap((type) => this.add(this.pathOf(type), type, Phase) ?? []);

    const requirements = this.phase("00-requirements")?.doc;
    this.profileField =
      requirements?.field("Workflow version") ?? requirements?.body.field("Workflow version");
    this.profile = this.#chooseProfile(present);
    for (const path of this.files) this.#addSupportingFile(path);
  }

  #chooseProfile(present: DocumentType[]): string {
    const profiles = this.protocol.definition.profiles ?? {};
    const names = Object.keys(profiles);
    // A mistyped version is reported, and must not switch any rule off.
    if (this.profileField) return this.profileField.choice(names) ?? names[0] ?? "";
    const needed = present.flatMap((type) => type.definition.when?.capability ?? []);
    return names.findLast((name) => needed.every((capability) => profiles[name]?.includes(capability))) ?? "";
  }

  #addSupportingFile(path: string): void {
    if (!path.endsWith(".md")) return;
    const place = parentOf(path).slice(this.folder.length + 1);
    const keep = <T>(list: T[], item: T | undefined): void => {
      if (item) list.push(item);
    };
    if (place === "addenda" && addendumPhase(nameOf(path), this.phaseIds)) {
      keep(this.addenda, this.add(path, this.protocol.type("addendum"), Addendum));
    } else if (this.can("audit") && isWithin(place, BUNDLES_FOLDER) && isBundleName(path)) {
      keep(this.bundles, this.add(path, this.protocol.type("bundle"), Bundle));
    } else if (
      this.can("audit") &&
      isWithin(place, "subagents") &&
      isActionRecord(this.snapshot.read(path))
    ) {
      keep(this.records, this.add(path, this.protocol.type("record"), ActionRecord));
    }
  }

  override can(capability: string): boolean {
    return this.protocol.definition.profiles?.[this.profile]?.includes(capability) ?? false;
  }

  /** The phases of this run's profile, in order. */
  get phaseTypes(): DocumentType[] {
    return this.protocol.types.filter((type) => {
      const capability = type.definition.when?.capability;
      return type.has("phase") && (capability === undefined || this.can(capability) || this.has(type));
    });
  }

  pathOf(type: DocumentType): string {
    return `${this.folder}/${type.definition.match}`;
  }

  /** Whether anything stands at the phase's path, readable or not. */
  has(type: DocumentType): boolean {
    return this.snapshot.kind(this.pathOf(type)) !== undefined;
  }

  phase(id: string): Phase | undefined {
    return this.phases.find((phase) => phase.type.id === id);
  }

  prerequisitesOf(type: DocumentType): DocumentType[] {
    return prerequisitesAmong(this.phaseTypes, type, (other) => this.has(other));
  }

  /** Those of them that are missing or not locked. One that cannot be read is reported on its own. */
  unmetPrerequisitesOf(type: DocumentType): DocumentType[] {
    return this.prerequisitesOf(type).filter((other) => {
      const phase = this.phase(other.id);
      return phase ? !phase.lock : !this.has(other);
    });
  }

  get receiptPaths(): string[] {
    const isReceipt = (path: string): boolean => /(?<!\.closeout)\.receipt\.json$/.test(path);
    return this.files.filter((path) => parentOf(path) === `${this.folder}/locks` && isReceipt(path));
  }

  /** The addenda of a phase's inputs, and its own upstream-gap addenda, whenever they were written. */
  addendaFor(type: DocumentType): Addendum[] {
    return this.addenda.filter(({ isUpstreamGap, phaseId }) =>
      isUpstreamGap ? phaseId === type.id : type.definition.reads?.includes(phaseId),
    );
  }

  filesNamed(name: string): string[] {
    this.#filesByName ??= groupBy(this.files, nameOf);
    return this.#filesByName.get(name) ?? [];
  }

  /** The files of this run that a field or section cites, by any path that ends in theirs. Needs no git. */
  filesCitedIn(part: { citations: Citation[] } | undefined): string[] {
    return (part?.citations ?? []).flatMap(({ path, rooted }) => {
      const ending = `/${path.replace(/^(?:\.\.\/)+/, "")}`;
      return (
        this.filesNamed(nameOf(path)).find((file) => file === path || (!rooted && file.endsWith(ending))) ??
        []
      );
    });
  }

  /** For a file that belongs to no phase: the commit that last changed it. */
  anchorOfFile(path: string): Anchor {
    return this.anchorAt(() => this.history.versionsOf(path).at(-1)?.commit);
  }

  /** The anchor of a commit, which the files locked in it share. With none, the state being judged. */
  anchorAt(findCommit: () => Commit | undefined): Anchor {
    // Without git, the questions put to `now` fail in the same way, and only when a rule needs them.
    const lockCommit = this.project.repository.isAvailable ? findCommit() : undefined;
    if (!lockCommit) return this.now;
    const anchor = this.#anchors.get(lockCommit) ?? new Anchor(this, { lockCommit });
    this.#anchors.set(lockCommit, anchor);
    return anchor;
  }

  get lockables(): Lockable[] {
    return [...this.phases, ...this.addenda];
  }

  get activePhase(): Phase | undefined {
    return this.phases.find((phase) => !phase.lock);
  }

  /** The phase whose lock fixes the code: the review or, with none, the test summary. */
  get pinningPhase(): Phase | undefined {
    return this.phases.find((phase) => phase.type.has("pins-code"));
  }

  get worktree(): Phase | undefined {
    return this.phase("00-worktree");
  }

  basisField(name: string): Field | undefined {
    return this.worktree?.doc.section(BASIS_SECTION)?.field(name) ?? this.worktree?.doc.body.field(name);
  }

  /** The baseline's id as written, which may be abbreviated. */
  get declaredBaseline(): string | undefined {
    return commitIdIn(this.basisField("Normalized baseline"));
  }

  /** The baseline commit, where this repository has it. */
  get baseline(): string | undefined {
    const { repository } = this.project;
    const declared = this.declaredBaseline;
    const commit = declared && repository.resolveCommit(declared);
    if (declared && !commit && repository.isShallow) throw new CannotCheck(SHALLOW_CLONE);
    return commit;
  }

  get history(): PathHistory {
    return this.project.repository.history(this.folder);
  }

  get requirements(): Requirement[] {
    const doc = this.phase("00-requirements")?.doc;
    this.#requirements ??= doc ? definedRequirements(doc) : [];
    return this.#requirements;
  }

  /** The ids that every phase has to answer for, the inventory's among them. */
  get requirementIds(): string[] {
    if (this.#requirementIds) return this.#requirementIds;
    const inventory =
      this.can("inventory") && this.phase("01-as-is")?.doc.section("Source Requirement Inventory");
    const added = inventory ? inventory.rows.map(({ id }) => id).filter((id) => /^SRC-\d+$/.test(id)) : [];
    this.#requirementIds = [...new Set([...this.requirements.map(({ id }) => id), ...added])];
    return this.#requirementIds;
  }

  get state(): RunSummary["state"] {
    this.#state ??=
      this.phases.at(-1)?.type === this.phaseTypes.at(-1) && !this.activePhase ? "closed" : "open";
    return this.#state;
  }

  /** The anchor of the last phase or, while the run is open, the state being judged. */
  get closingAnchor(): Anchor {
    return (this.state === "closed" && this.phases.at(-1)?.anchor) || this.now;
  }

  /** Past phase 0, and not closed. */
  get isUnderWay(): boolean {
    return this.state === "open" && this.phaseTypes.some((type) => !type.has("setup") && this.has(type));
  }

  override get isOnItsBranch(): boolean {
    const { repository } = this.project;
    const declared = this.worktree?.doc.body.field("Worktree branch")?.value;
    return declared !== undefined && repository.isAvailable && declared === repository.currentBranch;
  }

  override guards(paths: string[]): boolean {
    const pin = this.state === "open" ? this.pinningPhase : undefined;
    const code = paths.filter(isProductFile);
    if (!pin?.lock || code.length === 0) return false;
    return this.isOnItsBranch || code.some((path) => pin.anchor.diff?.unfiltered.has(path));
  }

  timeline(): Step[] {
    return timelineOf(this);
  }

  nextStep(): NextStep | undefined {
    return nextStepOf(this);
  }

  override transfers(): Transfer[] {
    return transfersOf(this);
  }

  scaffolds(wanted?: string): Scaffold[] {
    return phaseScaffolds(this, wanted);
  }
}
