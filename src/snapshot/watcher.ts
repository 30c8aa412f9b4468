import { existsSync, type Stats } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { Repository } from "./repository";
import { isWithin, nameOf } from "./snapshot";
import { statOf } from "./uncommitted";

export interface Changes {
  /** Relative to the root. */
  paths: string[];
  /** Commits or branches changed, or changes may have been missed. */
  everything: boolean;
}

const SETTLE_MS = 10;
const HALF_WRITTEN_MS = 80;
const LONGEST_WAIT_MS = 250;
const HISTORY_FILES = /^(?:HEAD|MERGE_HEAD|packed-refs|shallow|exclude)$/;

/**
 * Follows a repository. Only folders are watched, since each reports for the files in it: that needs far
 * fewer watches, and misses no save by rename.
 */
export class Watcher {
  #watchers: FSWatcher[] = [];
  #folders = new Set<string>();
  #followsFiles = false;
  #pending: Changes = { paths: [], everything: false };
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
    this.#restarting = this.#restarting.then(async () => {
      await this.#closeAll();
      await Promise.all(
        this.#open().map((watcher) => new Promise<void>((ready) => watcher.once("ready", ready))),
      );
    });
    return this.#restarting;
  }

  /** The rest of the tree is watched from the first time that a run depends on it. */
  async followFiles(): Promise<void> {
    if (this.#followsFiles) return;
    this.#followsFiles = true;
    await this.start();
    this.#note(undefined);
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
  ): FSWatcher {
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
    return watcher;
  }

  #open(): FSWatcher[] {
    const repository = new Repository(this.root);
    const isIgnored = this.#ignoreTest(repository);
    this.#folders = new Set();
    const isSkipped = (absolute: string): boolean => {
      const path = this.#pathOf(absolute);
      const skipped =
        path !== "" &&
        !isWithin(path, ".recursive") &&
        (!this.#followsFiles || nameOf(path) === ".git" || isIgnored(path));
      if (!skipped && statOf(absolute)?.isDirectory()) this.#folders.add(path);
      return skipped;
    };
    const files = this.#watch([this.root], isSkipped, (absolute, event) => {
      const path = this.#pathOf(absolute);
      // A folder that is removed and made again keeps its name, and loses its watch.
      if (
        (event === "rename" && this.#folders.has(path)) ||
        path === ".gitignore" ||
        (path === ".git" && event === "rename")
      )
        this.#isStale = true;
      if (path !== ".git" || this.#isStale) this.#note(path);
    });
    if (!repository.isAvailable) return [files];

    const { git } = repository;
    const { gitFolder, top } = git.checkout;
    const common = resolve(top, git.lines(["rev-parse", "--git-common-dir"])[0] ?? gitFolder);
    const kept = [resolve(gitFolder), common];
    const isOfRefs = (path: string): boolean =>
      /^(?:refs|reftable|info)(?:[/\\]|$)/.test(relative(common, path));
    const history = this.#watch(
      kept,
      (path) => !kept.includes(path) && !isOfRefs(path),
      (absolute) => {
        const name = absolute.split(sep).at(-1) ?? "";
        if (name.endsWith(".lock")) return;
        if (HISTORY_FILES.test(name) || isOfRefs(absolute)) this.#note(undefined);
        else if (name === "index") this.#note(".git");
      },
    );
    return [files, history];
  }

  /** Ignored trees are listed once. A folder that appears later is asked about. */
  #ignoreTest(repository: Repository): (path: string) => boolean {
    if (!this.#followsFiles || !repository.isAvailable) return (path) => nameOf(path) === "node_modules";
    const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    const listed = new Set(repository.git.text(args, { cwd: this.root }).split("\0"));
    const listedAt = Date.now();
    return (path) => {
      // Some workflows keep their documents out of git.
      if (isWithin(path, "docs") && path.split("/").length < 4 && nameOf(path) !== "node_modules")
        return false;
      if (listed.has(`${path}/`)) return true;
      const stats = statOf(join(this.root, path));
      return (
        stats?.isDirectory() === true &&
        stats.birthtimeMs >= listedAt &&
        repository.ignoreRule(`${path}/`) !== undefined
      );
    };
  }

  #note(path: string | undefined): void {
    if (path === undefined) this.#pending.everything = true;
    else this.#pending.paths.push(path);
    this.#firstAt ||= Date.now();
    // An empty document has most likely just been truncated, and is about to be written.
    const isHalfWritten = path?.endsWith(".md") && statOf(join(this.root, path))?.size === 0;
    clearTimeout(this.#timer);
    const wait = Math.min(
      isHalfWritten ? HALF_WRITTEN_MS : SETTLE_MS,
      this.#firstAt + LONGEST_WAIT_MS - Date.now(),
    );
    this.#timer = setTimeout(() => this.#flush(), wait);
  }

  #flush(): void {
    const { paths, everything } = this.#pending;
    this.#pending = { paths: [], everything: false };
    this.#firstAt = 0;
    this.onChanges({ paths: [...new Set(paths)], everything });
    if (!this.#isStale || !existsSync(this.root)) return;
    this.#isStale = false;
    this.start().then(
      () => this.#note(undefined),
      (error: Error) => this.onError(error.message),
    );
  }
}
