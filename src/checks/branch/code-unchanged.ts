import { startOf } from "../../markdown/place";
import { MergeRequest } from "../../model/merge-request";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { isMergeOf } from "../../snapshot/unmerge";
import { defineRule } from "../rule";

/** The paths that the branch's own commits touched after one of them. */
function touchedAfter({ project: { repository }, branch }: MergeRequest, commit: string): Set<string> {
  const later = repository.graph.between([commit, branch.forkPoint], repository.tips);
  return new Set(repository.changesIn(later).flatMap((changes) => changes.map(({ path }) => path)));
}

function differsFrom(
  { project: { repository }, branch }: MergeRequest,
  commit: string,
  path: string,
): boolean {
  const { trees, current } = repository;
  const reviewed = trees.at(commit).idOf(path);
  if (current.idOf(path) === reviewed) return false;
  const { text } = current.read(path);
  return !(reviewed && text !== undefined && isMergeOf(repository, path, text, reviewed, branch.forkPoint));
}

export default defineRule({
  id: "branch/code-unchanged",
  summary: "A branch changes no code after the last review that a run's journal records.",
  severity: "error",
  appliesTo: [MergeRequest],
  check(request, report) {
    const { runs, notes, branch } = request;
    if (runs.every((run) => run instanceof RecursiveRun) || runs.some((run) => run.isUnderWay)) return;
    const { commits } = request;
    const reviews = runs.flatMap((run) => {
      const reviewed = run.reviewedIn(commits);
      return reviewed ? [{ run, ...reviewed, touched: touchedAfter(request, reviewed.commit) }] : [];
    });
    const [first] = reviews;
    const isOfEvery = (path: string): boolean => reviews.every(({ touched }) => touched.has(path));
    const later = [...(first?.touched ?? branch.changes.keys())].filter(isOfEvery);
    const silent = runs.filter((run) => !reviews.some((review) => review.run === run));
    // The later code may be the work of a run whose journal, if it has one, says nothing of it.
    const unknown = silent.find(({ paths }) =>
      later.some((path) => paths.some((own) => isWithin(path, own))),
    );
    const code = later.filter((path) => request.isCode(path));
    if (unknown && !(unknown instanceof RecursiveRun) && code.length > 0)
      notes.add(
        `${unknown.id} records no review on this branch, so the changed code was not compared with one.`,
      );
    for (const { run } of reviews.filter(({ isExact }) => !isExact)) {
      notes.add(
        `No commit of this branch has the very files that ${run.id} reviewed, as after a rebase. Only the commits after its record were compared.`,
      );
    }
    if (!first || unknown) return;
    for (const path of code.filter((one) =>
      reviews.every(({ commit }) => differsFrom(request, commit, one)),
    )) {
      report(
        startOf(path),
        `This file changed after the run ${quote(first.run.id)} last reviewed the code.`,
        {
          help: "Undo the change, have it reviewed and recorded again, or cover it with a new run.",
        },
      );
    }
  },
});
