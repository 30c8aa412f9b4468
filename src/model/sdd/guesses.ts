import { trailerValues } from "../../snapshot/commit-contents";
import { standsFor } from "./declared-files";
import type { Plan } from "./plan";
import { mentionPattern, type Task } from "./task";
import type { TaskCommit } from "./task-commit";

export interface Guess {
  tasks: Task[];
  link: "likely" | "possible";
}

export const touches = (commit: TaskCommit, task: Task): boolean =>
  commit.paths.some((path) => task.files.covers(path));

/** The declared files of a task that a commit changes. */
function hits(commit: TaskCommit, task: Task): string[] {
  return commit.paths.filter((path) => task.files.counted.some((declared) => standsFor(declared, path)));
}

/** The tasks whose ids a commit gives in its subject, or in a trailer that names no run. Absent if it gives none. */
function tasksNamedBy(commit: TaskCommit, plan: Plan): Task[] | undefined {
  const mention = new RegExp(mentionPattern(plan.conventions), "gi");
  const ids = [...commit.message.subject.matchAll(mention)].map((match) => match[1] ?? "");
  const trailers = trailerValues(commit.message, plan.conventions.data.commits.trailer).flatMap((value) =>
    value.split(/[\s,]+/),
  );
  if (ids.length + trailers.length === 0) return undefined;
  // `T11a` is a part of `T11`.
  const named = new Set(
    [...ids, ...trailers].flatMap((id) => plan.task(id) ?? plan.task(id.replace(/(?<=\d)[a-z]$/, "")) ?? []),
  );
  // Every plan has a T1, so the id needs a second sign.
  const hasScope = commit.header?.scope === plan.run.id;
  return [...named].filter((task) => hasScope || touches(commit, task));
}

/**
 * The tasks whose files a commit changes: the best fit, and any other that it carries out in full.
 * Right after the run's own commits, one file is enough. After other work, most files have to agree.
 */
function guessByFiles(commit: TaskCommit, candidates: Task[], followsRun: boolean): Guess | undefined {
  const fits = candidates
    .map((task) => {
      const [files, declared] = [hits(commit, task), task.files.counted.length];
      return {
        task,
        files,
        declared,
        share: files.length / (declared + commit.paths.length - files.length || 1),
      };
    })
    .filter(({ files, share }) => files.length > 0 && (followsRun || share > 0.5))
    .sort((a, b) => b.share - a.share);
  const explained = new Set<string>();
  const chosen = fits.filter(({ files, declared }, rank) => {
    if (rank > 0 && (files.length < declared || files.every((path) => explained.has(path)))) return false;
    for (const path of files) explained.add(path);
    return true;
  });
  const tasks = candidates.filter((task) => chosen.some((fit) => fit.task === task));
  const isLikely = followsRun && explained.size * 3 > commit.paths.length;
  return tasks.length > 0 ? { tasks, link: isLikely ? "likely" : "possible" } : undefined;
}

/** The tasks that a commit with no trailer seems to serve. `pending` are those with no commit yet. */
export function guessTasks(
  commit: TaskCommit,
  plan: Plan,
  pending: Task[],
  followsRun: boolean,
): Guess | undefined {
  const named = tasksNamedBy(commit, plan);
  if (!named) return guessByFiles(commit, pending, followsRun);
  return named.some((task) => followsRun || pending.includes(task))
    ? { tasks: named, link: "likely" }
    : undefined;
}

/** Whether a commit adds a file that the task says it will create. */
export function createsFileOf(commit: TaskCommit, task: Task): boolean {
  return task.files.files.some(
    (file) => file.isNew && commit.work.some(({ path, before }) => !before && path === file.path),
  );
}
