import { asList, fillsOf } from "../../protocol/journal";
import type { Repository } from "../../snapshot/repository";
import { remembered } from "../remembered";
import type { ReviewedCommit } from "../run";
import type { JournalEvent } from "./chain";
import type { Journal } from "./journal";
import { keysOf, valueAt } from "./paths";
import { committedHeads } from "./witnesses";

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

/** Finds a review among the commits of a branch. None, if its event was committed before the fork. */
export function commitsOfReview(
  journal: Journal,
  { event, tree, start }: ReviewSpan,
  forkPoint: string,
): ReviewedCommit | undefined {
  const { graph, tips } = journal.run.project.repository;
  const onBranch = graph.between([forkPoint], tips);
  const holder = committedHeads(journal).find(({ link }) => link.seq >= event.seq)?.commit.id;
  if (!holder || !onBranch.includes(holder)) return undefined;
  const commits = [...onBranch, forkPoint];
  const trees = journal.digests.ofCommits(commits);
  const exact = commits.find((_, index) => trees[index] === tree);
  const since = commits.findLast((commit, index) => commit === start || trees[index] === start) ?? forkPoint;
  const commit = exact ?? holder;
  return { commit, isExact: exact !== undefined, covered: graph.between([forkPoint, since], [commit]) };
}
