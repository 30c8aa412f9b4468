import { Document } from "../../markdown/document";
import { isWithin } from "../../snapshot/snapshot";
import { firstCommit, type Moment, versionsOf } from "../relations/commit-order";
import { derived } from "../remembered";
import { Handoff } from "./handoff";
import type { HandoffRun } from "./run";
import type { TaskDocument } from "./task-document";

/** Every committed version of a handoff, under whatever name it had then. */
export function handoffVersions(run: HandoffRun): { path: string; commit: string; blob: string }[] {
  const { repository } = run.project;
  const isHandoff = (path: string): boolean =>
    isWithin(path, `${run.folder}/handoffs`) || run.handoffs.some((handoff) => handoff.path === path);
  return [...repository.history(run.folder).versions.keys()]
    .filter(isHandoff)
    .flatMap((path) =>
      versionsOf(repository, path, run.folder).flatMap(({ commit, blob }) =>
        blob ? [{ path, commit: commit.id, blob }] : [],
      ),
    );
}

/** The same versions, read as handoffs. */
export const pastHandoffsOf = derived((run: HandoffRun): { handoff: Handoff; commit: string }[] => {
  const type = run.protocol.type("handoff");
  return handoffVersions(run).map(({ path, commit, blob }) => {
    const { text = "" } = run.project.repository.blobs.read(blob);
    const same = run.handoffs.find(({ doc }) => doc.path === path && doc.saved === text);
    return { commit, handoff: same ?? new Handoff(run, type, new Document(path, text, type.vocabulary)) };
  });
});

export function firstCommitOf({ run, path }: TaskDocument): Moment {
  return firstCommit(run.project.repository, path, { home: run.folder });
}
