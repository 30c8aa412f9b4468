import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { CannotCheck } from "./errors";

interface CallOptions {
  input?: string;
  /** Exit codes that are answers, not failures. */
  accept?: number[];
  cwd?: string;
}

const REPOSITORY_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR"];

function environment(keepIndex: boolean): NodeJS.ProcessEnv {
  // Inside a hook of a linked worktree, GIT_DIR makes git take any folder for the top of the tree.
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
  };
  for (const name of REPOSITORY_VARIABLES) delete env[name];
  // `git commit -a` and `git commit <path>` stage into an index of their own.
  if (keepIndex && process.env.GIT_INDEX_FILE) env.GIT_INDEX_FILE = resolve(process.env.GIT_INDEX_FILE);
  return env;
}

export interface Checkout {
  top: string;
  gitFolder: string;
  /** The path from the top of the checkout to our root, with a final slash, or `""`. */
  prefix: string;
  shallow: boolean;
  hash: string;
  /** Absent before the first commit. */
  head?: string;
}

/** Runs git. Every failure is a `CannotCheck` with git's own words. */
export class Git {
  readonly #env: NodeJS.ProcessEnv;
  #checkout?: Checkout | CannotCheck;

  constructor(
    readonly root: string,
    keepIndex = false,
  ) {
    this.#env = environment(keepIndex);
  }

  bytes(args: string[], { input, accept = [], cwd = this.checkout.top }: CallOptions = {}): Buffer {
    const result = spawnSync("git", args, { cwd, input, env: this.#env, maxBuffer: 2 ** 30 });
    const failedToStart = result.error && result.status === null;
    if (failedToStart) {
      throw new CannotCheck(
        `git could not be run (${result.error?.message}). Install git and put it on PATH.`,
      );
    }
    if (result.status !== 0 && !accept.includes(result.status ?? -1)) {
      const reason = result.stderr.toString().trim().split("\n")[0] ?? "";
      throw new CannotCheck(
        reason.includes("not a git repository")
          ? "This is not a git repository, so nothing was compared with git. Run `git init` and commit."
          : `git ${args.find((arg) => !arg.startsWith("-"))} failed: ${reason}`,
      );
    }
    return result.stdout;
  }

  text(args: string[], options?: CallOptions): string {
    return this.bytes(args, options).toString();
  }

  lines(args: string[], options?: CallOptions): string[] {
    return this.text(args, options)
      .split("\n")
      .filter((line) => line !== "");
  }

  /** The checkout, or why there is none. */
  get description(): Checkout | CannotCheck {
    try {
      this.#checkout ??= this.#describe();
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      this.#checkout = error;
    }
    return this.#checkout;
  }

  get checkout(): Checkout {
    const { description } = this;
    if (description instanceof CannotCheck) throw description;
    return description;
  }

  #describe(): Checkout {
    const facts = ["--show-toplevel", "--absolute-git-dir", "--show-prefix", "--is-shallow-repository"];
    const args = ["rev-parse", ...facts, "--show-object-format", "--verify", "--quiet", "HEAD"];
    const [top = "", gitFolder = "", prefix = "", shallow, hash = "sha1", head] = this.text(args, {
      cwd: this.root,
      accept: [1],
    }).split("\n");
    return { top, gitFolder, prefix, shallow: shallow === "true", hash, head: head || undefined };
  }

  /** The id that git gives to an object with this content. */
  objectId(content: string, type: "blob" | "tree" = "blob"): string {
    const bytes = Buffer.from(content);
    return createHash(this.checkout.hash).update(`${type} ${bytes.length}\0`).update(bytes).digest("hex");
  }

  /** Arguments that limit a command to these paths under our root, or to the root itself. */
  pathspec(paths: string[] = [""]): string[] {
    const specs = paths.map((path) => this.checkout.prefix + path).filter((path) => path !== "");
    return ["--", ...specs.map((path) => `:(literal)${path}`)];
  }

  /** A path from git's output, relative to our root. */
  relative(path: string): string {
    return path.slice(this.checkout.prefix.length);
  }
}
