import { asList, fillsOf } from "../../protocol/journal";
import type { Repository } from "../../snapshot/repository";
import { remembered } from "../remembered";
import type { ReviewedCommit } from "../run";
import { type JournalEvent, readHead } from "./chain";
import { journalFolder } from "./files";
import type { Journal } from "./journal";
import { keysOf, valueAt } from "./paths";

export interface RecordedCommit {
  event: JournalEvent;
  commit: string;
  /** The digest of its files, as the event gives it. */
  recorded: unknown;
  /** Absent where the commit is not in the history that is being judged. */
  actual?: string;
}

/** A rewritten commit lingers in the clone that made it. It is left out, so that every clone agrees. */
const commitsInHistory = remembered(({ graph, tips }: Repository) => new Set(graph.between([], tips)));

/** The events that pin the files of a commit, each with what git says about it now. */
export function recordedCommits({ definition, replay, run, digests }: Journal): RecordedCommit[] {
  const found: RecordedCommit[] = [];
  for (const [type, shape] of Object.entries(definition?.events ?? {})) {
    for (const [field, { from = "sha" }] of fillsOf(shape).filter(([, use]) => use.with === "commit-tree")) {
      for (const event of replay.past.ofType(type)) {
        const commit = asList(from)
          .map((path) => valueAt(event, keysOf(path)))
          .find(Boolean);
        if (typeof commit === "string" && event[field]) found.push({ event, commit, recorded: event[field] });
      }
    }
  }
  const present = found.filter(({ commit }) => commitsInHistory(run.project.repository).has(commit));
  const actual = digests.ofCommits(present.map(({ commit }) => commit));
  for (const [index, one] of present.entries()) one.actual = actual[index];
  return found;
}

/** What a journal's last review covers. The trees are digests. */
export interface ReviewSpan {
  event: JournalEvent;
  tree: unknown;
  /** The state before the work, as a digest or as a commit. */
  start?: unknown;
}

/** Finds a review among the commits of a branch, newest first. None, if its event was committed before them. */
export function commitsOfReview(
  { run, headPath, digests }: Journal,
  { event, tree, start }: ReviewSpan,
  onBranch: string[],
  forkPoint: string,
): ReviewedCommit | undefined {
  const { repository } = run.project;
  const heads = repository.history(journalFolder(run.id)).versionsOf(headPath);
  repository.blobs.load(heads.flatMap(({ blob }) => blob ?? []));
  const holder = heads.find(
    ({ blob }) => blob && (readHead(repository.blobs.read(blob).text)?.seq ?? 0) >= event.seq,
  )?.commit.id;
  if (!holder || !onBranch.includes(holder)) return undefined;
  const commits = [...onBranch, forkPoint];
  const trees = digests.ofCommits(commits);
  const exact = commits.find((_, index) => trees[index] === tree);
  const since = commits.findLast((commit, index) => commit === start || trees[index] === start);
  return { commit: exact ?? holder, isExact: exact !== undefined, since };
}
