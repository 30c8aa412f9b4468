import { Document } from "../../markdown/document";
import { CannotCheck } from "../../snapshot/errors";
import type { Project } from "../project";
import { textAt, versionsOf } from "../relations/commit-order";
import type { WorkDocument } from "./documents";
import type { OrchestrationRun } from "./run";

/** A document as it was in a commit. Absent where it did not exist then. */
export function documentAt({ run, path, doc }: WorkDocument, commit: string): Document | undefined {
  const text = textAt(run.project.repository, path, commit);
  return text === undefined ? undefined : text === doc.saved ? doc : new Document(path, text, doc.vocabulary);
}

/** The commit that holds the finished plan as it stands, where git holds it. */
function closingCommit({ plan, isOver, project: { repository } }: OrchestrationRun): string | undefined {
  if (!plan || !isOver || repository.uncommitted.has(plan.path)) return undefined;
  const last = versionsOf(repository, plan.path).at(-1);
  return last?.blob === undefined ? undefined : last.commit.id;
}

/**
 * The documents that a plan is held against. Later work may change them, so a finished plan is held against
 * what they were when it was committed. `certain` is false where git cannot show that.
 */
export function groundsOf(run: OrchestrationRun): { grounds: Map<string, Document>; certain: boolean } {
  const commit = closingCommit(run);
  const sources = run.documents.filter(({ kind }) => kind !== "plan" && kind !== "task");
  return {
    grounds: new Map(sources.map((one) => [one.path, (commit && documentAt(one, commit)) || one.doc])),
    certain:
      commit !== undefined || !run.isOver || run.project.repository.uncommitted.has(run.plan?.path ?? ""),
  };
}

/** Fetches the earlier texts that the rules will ask for, in one call of git for all of these runs. */
export function announcePast({ repository }: Project, runs: OrchestrationRun[]): void {
  const paths = runs
    .filter(({ adrs, plan }) => adrs.length > 0 || plan?.isFinished)
    .flatMap(({ documents }) => documents.flatMap(({ kind, path }) => (kind === "task" ? [] : path)));
  try {
    repository.expectHistories(paths);
    repository.blobs.load(
      paths.flatMap((path) =>
        repository
          .history(path)
          .versionsOf(path)
          .flatMap(({ blob }) => blob ?? []),
      ),
    );
  } catch (error) {
    // A rule that needs git meets the same failure, and reports it.
    if (!(error instanceof CannotCheck)) throw error;
  }
}
