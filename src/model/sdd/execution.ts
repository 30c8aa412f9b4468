import { commitMessages } from "../../snapshot/commit-contents";
import { CannotCheck } from "../../snapshot/errors";
import { commitOrder } from "../relations/commit-order";
import { type Claim, CommitLine } from "./commit-line";
import { createsFileOf, guessTasks, touches } from "./guesses";
import type { Plan } from "./plan";
import type { SddRun } from "./run";
import type { Task } from "./task";
import { TaskCommit } from "./task-commit";

/** How far past the plan a commit with no trailer is looked for, besides two commits for each task. */
const LOOKAHEAD = 100;

/** The commits after a plan in which its tasks are looked for. */
export function windowOf({ plan, history, project, conventions }: SddRun): string[] {
  if (!plan || !history.first) return [];
  const line = CommitLine.of(project.repository, conventions.data.commits.trailer);
  return line.descendants(history.first.commit.id, history.removal?.id, LOOKAHEAD + 2 * plan.tasks.length);
}

/** Which commits carried out which tasks. */
export class Execution {
  /** Oldest first. A squash is not among them. */
  readonly commits: TaskCommit[];
  /** Commits that hold several tasks, or the plan with its work, and so say nothing about any one task. */
  readonly squashes: TaskCommit[] = [];
  /** Trailers that name a task which the plan does not have. */
  readonly strays: Required<Claim>[] = [];
  /** Commits between the tasks that could not be tied to any. */
  readonly unexplained: TaskCommit[] = [];
  readonly #line: CommitLine;
  readonly #all = new Map<string, TaskCommit>();
  readonly #members = new Set<TaskCommit>();
  readonly #served = new Set<Task>();
  readonly #firsts = new Map<Task, TaskCommit>();

  constructor(private readonly run: SddRun) {
    const { repository } = run.project;
    const { plan, history, conventions } = run;
    this.#line = CommitLine.of(repository, conventions.data.commits.trailer);
    if (
      repository.isShallow &&
      (history.first?.commit.parents.length === 0 || (!history.first && run.isFinished))
    ) {
      throw new CannotCheck(
        "This clone is shallow, so the commits of the tasks are not known. Run `git fetch --unshallow`.",
      );
    }
    this.#followClaims();
    if (plan && history.first) this.#guess(plan, this.#commit(history.first.commit.id));
    const ordered = [...this.#members].sort((a, b) => this.#position(a) - this.#position(b));
    this.squashes.push(...ordered.filter((commit) => this.#isSquash(commit, ordered)));
    this.commits = ordered.filter((commit) => !this.squashes.includes(commit));
    for (const commit of this.commits.toReversed())
      for (const task of commit.tasks) this.#firsts.set(task, commit);
  }

  /** A task's own commit: the first that serves it. */
  commitOf(task: Task): TaskCommit | undefined {
    return this.#firsts.get(task);
  }

  isDone(task: Task): boolean {
    return this.#served.has(task);
  }

  /** Each task that has a commit of its own, with that commit, in the order of the commits. */
  get taskCommits(): { task: Task; commit: TaskCommit }[] {
    return this.commits.flatMap((commit) =>
      commit.tasks.filter((task) => this.commitOf(task) === commit).map((task) => ({ task, commit })),
    );
  }

  #position(commit: TaskCommit): number {
    return this.#line.positionOf(commit.id);
  }

  #commit(id: string): TaskCommit {
    const commit = this.#all.get(id) ?? new TaskCommit(id, this.run);
    this.#all.set(id, commit);
    return commit;
  }

  #link(commit: TaskCommit, tasks: Task[], link: TaskCommit["link"]): void {
    Object.assign(commit, { tasks: [...new Set([...commit.tasks, ...tasks])], link });
    this.#members.add(commit);
    for (const task of tasks) this.#served.add(task);
  }

  #followClaims(): void {
    const { plan, history, project, id } = this.run;
    const { previousEnd, removal } = history;
    const isAfter = (commit: string, end: string): boolean =>
      this.#line.positionOf(commit) > this.#line.positionOf(end) &&
      commitOrder(project.repository, commit, end) === "after";
    const claims = [...this.#line.claimsFor(id), ...this.run.recordedCommits].filter(
      ({ commit }) =>
        this.#line.positionOf(commit) >= 0 &&
        (!previousEnd || isAfter(commit, previousEnd)) &&
        !(removal && isAfter(commit, removal.id)),
    );
    for (const claim of claims) {
      const task = plan?.task(claim.task ?? "");
      if (!task && claim.task !== undefined) this.strays.push({ commit: claim.commit, task: claim.task });
      this.#link(this.#commit(claim.commit), task ? [task] : [], "exact");
    }
  }

  #guess(plan: Plan, planned: TaskCommit): void {
    const { repository } = this.run.project;
    const ids = windowOf(this.run);
    commitMessages(repository).expect(ids);
    repository.changesIn(ids);
    const window = ids.map((id) => this.#commit(id));
    const isFree = (commit: TaskCommit): boolean =>
      !this.#members.has(commit) &&
      !this.#line.claimed.has(commit.id) &&
      commit.parents.length < 2 &&
      commit.paths.length > 0;
    const pending = (): Task[] => plan.tasks.filter((task) => !this.#served.has(task));

    if (isFree(planned) && this.#holdsItsWork(planned, pending())) this.#link(planned, pending(), "possible");

    // The commits that follow the plan with nothing between but the run's own work and documents.
    const unbroken = new Set([planned.id]);
    let between: TaskCommit[] = [];
    for (const commit of window) {
      const followsRun = commit.parents.some((parent) => unbroken.has(parent));
      const guess =
        isFree(commit) &&
        this.#served.size < plan.tasks.length &&
        guessTasks(
          commit,
          plan,
          pending().filter((task) => this.#mayServe(commit, task)),
          followsRun,
        );
      if (guess) this.#link(commit, guess.tasks, guess.link);
      const isFollowUp = isFree(commit) && followsRun && plan.tasks.some((task) => touches(commit, task));
      const isQuiet = commit.paths.every((path) => this.run.conventions.isDocumentation(path));
      if (this.#members.has(commit) || (followsRun && (isFollowUp || isQuiet))) unbroken.add(commit.id);
      if (this.#members.has(commit) || (commit.id === this.run.history.removal?.id && this.run.isChange)) {
        this.#adopt(between, commit, unbroken);
        between = [];
      } else if (isFree(commit) && !isQuiet) between.push(commit);
    }
    // While a change is open, further work on its files is probably a fix after the global review.
    if (
      this.run.isChange &&
      !this.run.isFinished &&
      !this.run.journal.isFinished &&
      this.#members.size > 0 &&
      !this.#members.has(planned)
    ) {
      for (const commit of between.filter(({ id }) => unbroken.has(id))) this.#link(commit, [], "possible");
    }
    this.#lookBefore(planned, pending());
  }

  /** A journal tells when a task began, and no earlier commit is guessed to be its work. */
  #mayServe(commit: TaskCommit, { id }: Task): boolean {
    const { journal } = this.run;
    const [begun] = ["dispatch", "result"].flatMap((type) => journal.replay.past.where(type, "task", id));
    return begun ? this.#position(commit) > this.#line.positionOf(String(begun.baseSha)) : !journal.isSound;
  }

  /** Further work on the plan's files belongs to the run if more of the run follows it. */
  #adopt(between: TaskCommit[], next: TaskCommit, unbroken: Set<string>): void {
    const hasBegun = (commit: TaskCommit): boolean =>
      [...this.#members].some((member) => this.#position(member) < this.#position(commit));
    for (const commit of between.filter(hasBegun)) {
      if (commitOrder(this.run.project.repository, commit.id, next.id) !== "before") continue;
      if (unbroken.has(commit.id)) this.#link(commit, [], "likely");
      else this.unexplained.push(commit);
    }
  }

  /** Whether the commit that added the plan also holds its work, as a squashed branch or an import does. */
  #holdsItsWork(planned: TaskCommit, tasks: Task[]): boolean {
    const creating = tasks.filter(({ files }) => files.files.some(({ isNew }) => isNew));
    const most = (some: Task[], test: (task: Task) => boolean): boolean =>
      some.filter(test).length * 2 > some.length;
    // A first commit adds every file, and so touches those that the tasks will only modify.
    return planned.parents.length === 0
      ? most(creating, (task) => createsFileOf(planned, task))
      : most(tasks, (task) => touches(planned, task));
  }

  /** Finds work that was committed just before its plan. */
  #lookBefore(planned: TaskCommit, tasks: Task[]): void {
    const creating = tasks.filter(({ files }) => files.files.some(({ isNew }) => isNew));
    const earlier: TaskCommit[] = [];
    for (
      let id = planned.parents[0];
      id && earlier.length < creating.length;
      id = earlier.at(-1)?.parents[0]
    ) {
      earlier.push(this.#commit(id));
    }
    this.run.project.repository.changesIn(earlier.map(({ id }) => id));
    for (const commit of earlier.filter(
      ({ id, parents }) => parents.length === 1 && !this.#line.claimed.has(id),
    )) {
      const done = creating.filter((task) => createsFileOf(commit, task));
      if (done.length > 0) this.#link(commit, done, "possible");
    }
  }

  #isSquash(commit: TaskCommit, all: TaskCommit[]): boolean {
    const { first, removal } = this.run.history;
    const addsPlan = commit.id === first?.commit.id;
    if (addsPlan && commit.link !== "exact") return true;
    if (!first && this.run.isFinished) return true;
    const isWholeRun = all.length === 1 && (addsPlan || commit.id === removal?.id);
    return commit.tasks.length > 1
      ? isWholeRun || addsPlan || commit.looksSquashed
      : isWholeRun && commit.looksSquashed;
  }
}
