import {
  type Addition,
  addedLines,
  type CommitMessage,
  commitMessages,
} from "../../snapshot/commit-contents";
import type { FileChange } from "../../snapshot/raw-diff";
import type { Repository } from "../../snapshot/repository";
import type { Severity } from "../finding";
import type { Conventions } from "./data";
import type { SddRun } from "./run";
import type { Task } from "./task";

export const shortId = (commit: string): string => commit.slice(0, 7);

const HEADER = /^(\w+)(?:\(([^()]+)\))?!?: +\S/;

/** A commit, and what it did for a plan. */
export class TaskCommit {
  /** The tasks that it serves. A fix after the global review may serve none. */
  tasks: Task[] = [];
  /** `exact` is a trailer or the journal. `likely` has two signs, and `possible` has one. */
  link: "exact" | "likely" | "possible" = "possible";
  readonly #repository: Repository;
  readonly #conventions: Conventions;
  #work?: FileChange[];
  #additions?: Addition[];

  constructor(
    readonly id: string,
    private readonly run: SddRun,
  ) {
    this.#repository = run.project.repository;
    this.#conventions = run.conventions;
  }

  get name(): string {
    return shortId(this.id);
  }

  get parents(): string[] {
    return this.#repository.graph.parentsOf(this.id);
  }

  get message(): CommitMessage {
    return commitMessages(this.#repository).of(this.id);
  }

  /** The parts of a subject of the form `type(scope): description`. */
  get header(): { type: string; scope?: string } | undefined {
    const [, type, scope] = HEADER.exec(this.message.subject) ?? [];
    return type === undefined ? undefined : { type, scope };
  }

  /** Whether its message is that of several commits made into one. */
  get looksSquashed(): boolean {
    const { subject, body } = this.message;
    const { types } = this.#conventions.data.commits;
    const repeatsSubjects = body
      .split("\n")
      .some((line) => types.includes(HEADER.exec(line.replace(/^[\s*]+/, ""))?.[1] ?? ""));
    return (
      repeatsSubjects || /\(#\d+\)$|^Squashed commit /.test(subject) || body.startsWith("Squashed commit ")
    );
  }

  /** Its changes, apart from plans, journals, lock files and the paths that the configuration leaves out. */
  get work(): FileChange[] {
    this.#work ??= (this.#repository.changesIn([this.id])[0] ?? []).filter(
      ({ path }) =>
        !this.#conventions.isPaperwork(path) &&
        !this.#conventions.isLock(path) &&
        !this.run.project.config.ignoresPath(path),
    );
    return this.#work;
  }

  get paths(): string[] {
    return this.work.map(({ path }) => path);
  }

  /** The files that it touches, where a file that was moved is one file. */
  get files(): string[] {
    const arrived = new Set(this.work.flatMap(({ before, after }) => (before ? [] : after)));
    return this.work.filter(({ before, after }) => after || !arrived.has(before)).map(({ path }) => path);
  }

  get codeChanges(): FileChange[] {
    return this.work.filter(({ path }) => this.#conventions.isCode(path));
  }

  /** The new lines of code that ships. */
  get additions(): Addition[] {
    this.#additions ??= addedLines(this.#repository, this.codeChanges).filter(({ path }) =>
      this.#conventions.isSource(path),
    );
    return this.#additions;
  }

  /** A finding that rests on which task this commit serves is an error only where that is certain. */
  get linkSeverity(): Severity {
    return this.link === "exact" ? "error" : "warning";
  }

  /** The same, for a finding that needs only that the commit belongs to the run. */
  get memberSeverity(): Severity {
    return this.link === "possible" ? "warning" : "error";
  }
}
