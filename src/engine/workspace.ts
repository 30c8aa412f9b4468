import type { Document } from "../markdown/document";
import type { Artifact } from "../model/artifact";
import { Baseline } from "../model/baseline";
import type { LintResult } from "../model/finding";
import { Project } from "../model/project";
import { RUNS_FOLDER, type RunRef } from "../model/run";
import type { RunStatus } from "../model/status";
import type { Config } from "../protocol/config";
import { builtInProtocol, MAIN_PROTOCOL } from "../protocol/load";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";
import { pathsWithOtherHistory } from "../snapshot/moves";
import { withTexts } from "../snapshot/overlay";
import { Repository } from "../snapshot/repository";
import { isWithin, nameOf, withFolders } from "../snapshot/snapshot";
import { type CheckOptions, check, mergeResults, resultOf } from "./check";
import { configIn } from "./open";
import { discoverRuns, loadRuns, selectTouched } from "./select";
import { describeRun, type StatusResult } from "./status";

interface Entry {
  ref: RunRef;
  result: LintResult;
  status: RunStatus;
  /** Whether files outside the run, as they are now, had a part in the result. */
  followsFiles: boolean;
  /** Whether the branches, as they are now, had one. */
  followsRefs: boolean;
}

/** Texts are kept for the runs being worked on, and not when all are checked. */
const MOST_RUNS_KEPT = 8;

const keyOf = ({ protocol, id }: RunRef): string => `${protocol.id} ${id}`;

/**
 * A repository that is kept checked while it changes. Callers say what has changed, and only the runs that
 * it can affect are checked again. The findings are always those of a fresh `lint`.
 */
export class Workspace {
  #repository: Repository;
  #disk: Disk;
  #project?: Project;
  #settings?: { config: Config; baseline?: Baseline };
  #shared?: LintResult;
  readonly #buffers = new Map<string, string>();
  readonly #documents = new Map<string, Document>();
  readonly #entries = new Map<string, Entry>();

  constructor(readonly root: string) {
    this.#repository = new Repository(root);
    this.#disk = new Disk(root, { keepsTexts: true });
  }

  /** The repository as it stands, unsaved buffers included. Throws a `UsageError` for bad configuration. */
  get project(): Project {
    this.#project ??= this.#open(this.#disk, this.#documents);
    return this.#project;
  }

  #open(disk: Disk, documents?: Map<string, Document>): Project {
    const snapshot = withTexts(disk, this.#buffers);
    if (snapshot.kind(".recursive") !== "folder")
      throw new UsageError("There is no .recursive/ folder here.");
    this.#settings ??= { config: configIn(snapshot), baseline: Baseline.read(snapshot) };
    const { config, baseline } = this.#settings;
    return new Project(snapshot, this.#repository, config, { baseline, documents });
  }

  /** Whether any result depends on files outside `.recursive/`. */
  get followsFiles(): boolean {
    return [...this.#entries.values()].some((entry) => entry.followsFiles);
  }

  /** An editor's unsaved text for a file or, with none, the end of it. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) this.#buffers.delete(path);
    else this.#buffers.set(path, text);
    this.#forget(path, false);
  }

  /** Files or folders were written, moved or deleted. */
  filesChanged(paths: string[]): void {
    this.#repository.filesChanged(paths);
    for (const path of paths) {
      this.#disk.forget(path);
      if (!this.#disk.kind(path)) {
        for (const known of this.#documents.keys()) if (isWithin(known, path)) this.#documents.delete(known);
      }
      this.#forget(path, true);
    }
    for (const [key, entry] of this.#entries) if (entry.followsFiles) this.#entries.delete(key);
  }

  /** Commits or branches changed. What that did to files is told to `filesChanged`. */
  historyChanged(): void {
    const before = this.#repository;
    this.#repository = new Repository(this.root);
    const paths = pathsWithOtherHistory(before, this.#repository);
    if (paths.includes("")) this.#entries.clear();
    const touched = withFolders(paths);
    for (const [key, { ref, followsFiles, followsRefs }] of this.#entries)
      if (followsFiles || followsRefs || ref.paths.some((path) => touched.has(path)))
        this.#entries.delete(key);
    this.#project = undefined;
    this.#shared = undefined;
  }

  /** It is not known what changed. */
  reset(): void {
    this.#repository = new Repository(this.root);
    this.#disk = new Disk(this.root, { keepsTexts: true });
    this.#forget("", true);
  }

  #forget(path: string, isSaved: boolean): void {
    this.#project = undefined;
    const overlaps = (owned: string): boolean =>
      path === "" || isWithin(path, owned) || isWithin(owned, path);
    const isInRuns = isWithin(path, RUNS_FOLDER);
    const isOfAll =
      (overlaps(".recursive") && !isInRuns) ||
      (/\.ya?ml$/.test(path) && !isInRuns && this.#hasOwnProtocol) ||
      nameOf(path) === ".gitignore";
    if (isOfAll) {
      this.#settings = undefined;
      this.#shared = undefined;
    }
    for (const [key, { ref, followsFiles }] of this.#entries) {
      // Runs of other protocols read documents that they share with each other.
      const readsWidely = followsFiles && (isSaved || ref.protocol.id !== MAIN_PROTOCOL);
      if (isOfAll || readsWidely || ref.paths.some(overlaps)) this.#entries.delete(key);
    }
    if (!isInRuns || isSaved) this.#shared = undefined;
  }

  get #hasOwnProtocol(): boolean {
    return (
      this.#settings?.config.protocols.some((protocol) => builtInProtocol(protocol.id) !== protocol) ?? true
    );
  }

  #checkRuns(refs: RunRef[], hooks: CheckOptions): void {
    const project = refs.length > MOST_RUNS_KEPT ? this.#open(new Disk(this.root)) : this.project;
    const { repository } = project;
    let [files, branches] = [repository.looksAtUncommitted, repository.looksAtRefs];
    const onRun: CheckOptions["onRun"] = (run, checked, progress) => {
      const ref = { id: run.id, protocol: run.protocol, paths: run.paths };
      this.#entries.set(keyOf(ref), {
        ref,
        status: describeRun(run, checked.findings),
        result: resultOf(run, checked),
        followsFiles: repository.looksAtUncommitted > files || run.protocol.id !== MAIN_PROTOCOL,
        followsRefs: repository.looksAtRefs > branches || checked.unchecked.length > 0,
      });
      [files, branches] = [repository.looksAtUncommitted, repository.looksAtRefs];
      hooks.onRun?.(run, checked, progress);
    };
    check(project, { runs: refs, shared: [] }, { onRun });
  }

  /** Checks what has to be checked again. With `isWanted`, only those runs are looked at. */
  check(isWanted?: (ref: RunRef) => boolean, hooks: CheckOptions = {}): StatusResult {
    const { project } = this;
    const found = discoverRuns(project, isWanted);
    const refs = found.filter((ref) => !project.config.skipsRun(ref.id));
    this.#checkRuns(
      refs.filter((ref) => !this.#entries.has(keyOf(ref))),
      hooks,
    );
    this.#shared ??= check(project, { runs: [], shared: project.config.protocols });
    const entries = refs.flatMap((ref) => this.#entries.get(keyOf(ref)) ?? []);
    const skipped = check(project, {
      runs: found.filter(({ id }) => project.config.skipsRun(id)),
      shared: [],
    });
    return {
      runs: entries.map(({ status }) => status),
      result: mergeResults([...entries.map(({ result }) => result), this.#shared, skipped]),
    };
  }

  /** The artifact at a path, read as the rules read it. */
  artifactAt(path: string): Artifact | undefined {
    const { project } = this;
    for (const run of loadRuns(project, selectTouched(project, [path]).runs)) {
      const artifact = run.artifactAt(path);
      if (artifact) return artifact;
    }
    return undefined;
  }
}
