import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type LintOptions, lint } from "../../src/engine/lint";

export const PROJECT = resolve(__dirname, "../..");
export const BIN = join(PROJECT, "bin/recursive.js");

export const scratchFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), "repo-"));

export function replaceOnce(text: string, from: string | RegExp, to: string) {
  const result = text.replace(from, () => to);
  if (result === text) throw new Error(`The edit of ${from} changes nothing.`);
  return result;
}

/** A real git repository in a temporary folder. */
export class Repo {
  constructor(readonly root: string) {}

  static create(files: Record<string, string> = {}) {
    const repo = new Repo(scratchFolder());
    repo.git("init", "--quiet", "--template=", "--initial-branch=main");
    return repo.write(files);
  }

  git(...args: string[]) {
    return execFileSync("git", args, { cwd: this.root, encoding: "utf8", stdio: "pipe" }).trim();
  }

  write(files: Record<string, string | Buffer>) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), content);
    }
    return this;
  }

  read(path: string) {
    return readFileSync(join(this.root, path), "utf8");
  }

  has(path: string) {
    return existsSync(join(this.root, path));
  }

  edit(path: string, from: string | RegExp, to: string) {
    return this.write({ [path]: replaceOnce(this.read(path), from, to) });
  }

  remove(path: string) {
    rmSync(join(this.root, path), { recursive: true });
    return this;
  }

  commit(message = "Work") {
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", message);
    return this;
  }

  get head() {
    return this.git("rev-parse", "HEAD");
  }

  /** The same repository in another folder, uncommitted files included. */
  copy() {
    const root = scratchFolder();
    cpSync(this.root, root, { recursive: true });
    return new Repo(root);
  }

  shell(command: string) {
    return execFileSync("sh", ["-c", command], { cwd: this.root, encoding: "utf8" }).trim();
  }

  clone(...flags: string[]) {
    const root = scratchFolder();
    this.git("clone", "--quiet", ...flags, `file://${this.root}`, root);
    return new Repo(root);
  }

  lint(options: LintOptions = {}) {
    return lint({ cwd: this.root, ...options });
  }

  /** Each error and warning as `<severity> <rule>`, and `unchecked` for each check that was not made. */
  problems(options: LintOptions = {}) {
    const { findings, unchecked } = this.lint(options);
    const serious = findings.filter(({ severity }) => severity !== "todo");
    return [
      ...serious.map(({ severity, rule }) => `${severity} ${rule}`),
      ...unchecked.map(() => "unchecked"),
    ];
  }

  /** Runs the built command. */
  cli(args: string[], options: { input?: string; cwd?: string; env?: Record<string, string> } = {}) {
    const { input, cwd = ".", env } = options;
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: resolve(this.root, cwd),
      env: { ...process.env, ...env },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  }
}
