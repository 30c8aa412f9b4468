import { existsSync, type Stats } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { ignoredFolders } from "./ignored-folders";
import { Repository } from "./repository";
import { isWithin, nameOf } from "./snapshot";
import { statOf } from "./uncommitted";

export interface Changes {
  /** Relative to the root. */
  paths: string[];
  /** Commits or branches changed. */
  history?: boolean;
  /** Changes may have been missed, or bear on every file. */
  everything?: boolean;
}

const SETTLE_MS = 10;
const HALF_WRITTEN_MS = 80;
const LONGEST_WAIT_MS = 250;
const HISTORY_FILES = /^(?:HEAD|MERGE_HEAD|packed-refs)$/;
const FILES_OF_ALL = /^(?:shallow|exclude|attributes|grafts|sparse-checkout)$/;

/**
 * Follows a repository. Only folders are watched, since each reports for the files in it: that needs far
 * fewer watches, and misses no save by rename.
 */
export class Watcher {
  #watchers: FSWatcher[] = [];
  #folders = new Set<string>();
  readonly #opening: Promise<void>[] = [];
  #isAskedToFollow = false;
  #followsFiles = false;
  #pending: Changes = { paths: [] };
  #isStale = false;
  #firstAt = 0;
  #timer?: NodeJS.Timeout;
  #restarting: Promise<void> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly onChanges: (changes: Changes) => void,
    private readonly onError: (message: string) => void,
  ) {}

  /** Resolves once changes are being followed. */
  start(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#closeAll();
      const repository = new Repository(this.root);
      this.#folders = new Set();
      this.#watchFolders((path) => !isWithin(path, ".recursive"));
      if (repository.isAvailable) this.#watchHistory(repository);
      if (this.#followsFiles) this.#watchProduct(repository);
    });
  }

  /** The rest of the tree is watched from the first time that a run depends on it. */
  async followFiles(): Promise<void> {
    if (this.#isAskedToFollow) return;
    this.#isAskedToFollow = true;
    await this.#inTurn(async () => {
      this.#followsFiles = true;
      this.#watchProduct(new Repository(this.root));
    });
    this.#note({ paths: [".git"] });
  }

  /** Opens watches after those being opened, and waits until they are ready. */
  #inTurn(open: () => Promise<void>): Promise<void> {
    this.#restarting = this.#restarting.then(async () => {
      await open();
      await Promise.all(this.#opening.splice(0));
    });
    return this.#restarting;
  }

  async close(): Promise<void> {
    await this.#restarting;
    await this.#closeAll();
    clearTimeout(this.#timer);
  }

  async #closeAll(): Promise<void> {
    await Promise.all(this.#watchers.splice(0).map((watcher) => watcher.close()));
  }

  #pathOf(absolute: string): string {
    return relative(this.root, absolute).split(sep).join("/");
  }

  #watch(
    paths: string[],
    ignored: (path: string) => boolean,
    onEvent: (absolute: string, event: string) => void,
  ): void {
    const watcher = watch(paths, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path: string, stats?: Stats) =>
        (stats !== undefined && !stats.isDirectory()) || ignored(resolve(path)),
    });
    watcher.on("raw", (event, name, details) =>
      onEvent(resolve((details as { watchedPath: string }).watchedPath, name ?? ""), event),
    );
    // Files may land in a new folder before its watch does.
    watcher.on("addDir", (path) =>
      setTimeout(() => onEvent(resolve(path), "addDir"), HALF_WRITTEN_MS).unref(),
    );
    watcher.on("error", (error) =>
      this.onError(`Some changes cannot be followed: ${(error as Error).message}`),
    );
    this.#watchers.push(watcher);
    this.#opening.push(new Promise<void>((ready) => watcher.once("ready", ready)));
  }

  #watchFolders(isSkipped: (path: string) => boolean): void {
    const ignored = (absolute: string): boolean => {
      const path = this.#pathOf(absolute);
      const skipped = path !== "" && isSkipped(path);
      if (!skipped && statOf(absolute)?.isDirectory()) this.#folders.add(path);
      return skipped;
    };
    this.#watch([this.root], ignored, (absolute, event) => {
      const path = this.#pathOf(absolute);
      // A folder that is removed and made again keeps its name, and loses its watch.
      const isReplaced = event === "rename" && (this.#folders.has(path) || path === ".git");
      if (isReplaced || nameOf(path) === ".gitignore") this.#isStale = true;
      if (path !== ".git" || this.#isStale) this.#note({ paths: [path] });
    });
  }

  #watchProduct(repository: Repository): void {
    const isIgnored = ignoredFolders(repository);
    this.#watchFolders((path) => isWithin(path, ".recursive") || nameOf(path) === ".git" || isIgnored(path));
  }

  #watchHistory({ git }: Repository): void {
    const { gitFolder, top } = git.checkout;
    const common = resolve(top, git.lines(["rev-parse", "--git-common-dir"])[0] ?? gitFolder);
    const kept = [resolve(gitFolder), common];
    const isOfRefs = (path: string): boolean =>
      /^(?:refs|reftable|info)(?:[/\\]|$)/.test(relative(common, path));
    this.#watch(
      kept,
      (path) => !kept.includes(path) && !isOfRefs(path),
      (absolute) => {
        const name = absolute.split(sep).at(-1) ?? "";
        if (name.endsWith(".lock")) return;
        if (FILES_OF_ALL.test(name)) this.#note({ everything: true });
        else if (HISTORY_FILES.test(name) || isOfRefs(absolute)) this.#note({ history: true });
        else if (name === "index") this.#note({ paths: [".git"] });
      },
    );
  }

  #note({ paths = [], ...kinds }: Partial<Changes>): void {
    Object.assign(this.#pending, kinds).paths.push(...paths);
    this.#firstAt ||= Date.now();
    // An empty document has most likely just been truncated, and is about to be written.
    const isHalfWritten = paths.some(
      (path) => path.endsWith(".md") && statOf(join(this.root, path))?.size === 0,
    );
    clearTimeout(this.#timer);
    const wait = Math.min(
      isHalfWritten ? HALF_WRITTEN_MS : SETTLE_MS,
      this.#firstAt + LONGEST_WAIT_MS - Date.now(),
    );
    this.#timer = setTimeout(() => this.#flush(), wait);
  }

  #flush(): void {
    const changes = { ...this.#pending, paths: [...new Set(this.#pending.paths)] };
    this.#pending = { paths: [] };
    this.#firstAt = 0;
    this.onChanges(changes);
    if (!this.#isStale || !existsSync(this.root)) return;
    this.#isStale = false;
    this.start().then(
      () => this.#note({ everything: true }),
      (error: Error) => this.onError(error.message),
    );
  }
}
