import { Document } from "../../markdown/document";
import { textAt, versionsOf } from "../relations/commit-order";
import type { WorkDocument } from "./documents";
import type { OrchestrationRun } from "./run";

/** A document as it was in a commit. Absent where it did not exist then. */
export function documentAt({ run, path, doc }: WorkDocument, commit: string): Document | undefined {
  const text = textAt(run.project.repository, path, commit);
  return text === undefined ? undefined : text === doc.saved ? doc : new Document(path, text, doc.vocabulary);
}

/** The commit that holds the finished plan as it stands, where git holds it. */
export function closingCommit({ plan, project: { repository } }: OrchestrationRun): string | undefined {
  if (!plan?.isFinished || repository.uncommitted.has(plan.path)) return undefined;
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
      commit !== undefined || !run.plan?.isFinished || run.project.repository.uncommitted.has(run.plan.path),
  };
}
