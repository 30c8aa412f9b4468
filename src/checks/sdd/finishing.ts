import { startOf } from "../../markdown/place";
import { SddRun } from "../../model/sdd/run";
import { shortId, TaskCommit } from "../../model/sdd/task-commit";
import { listOf, quote } from "../../model/wording";
import { nameOf, type Snapshot } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

/** What a finished change should not have left, and what its archive should not lack. */
function untidiness(run: SddRun, archive: string, snapshot: Snapshot): { left: string[]; lost: string[] } {
  const pathsOf = (ids: string[], folder: string): string[] =>
    ids.map((id) => run.pathOf(run.protocol.type(id), folder));
  const [kept, deleted] = [
    ["proposal", "specs"],
    ["design", "plan"],
  ];
  const left = [...pathsOf([...kept, ...deleted], run.folder), ...pathsOf(deleted, archive)].filter((path) =>
    snapshot.kind(path),
  );
  const history = run.project.repository.history(run.folder);
  const lost = pathsOf(kept, run.folder).filter(
    (path) =>
      history.versionsOf(path).length > 0 &&
      !snapshot.kind(path) &&
      !snapshot.kind(`${archive}/${nameOf(path)}`),
  );
  return { left, lost };
}

function checkArchive(run: SddRun, archive: string, report: Report): void {
  const { left, lost } = untidiness(run, archive, run.snapshot);
  if (left.length + lost.length === 0) return;
  // What happens to a tidy archive later is no fault of the run.
  const { removal } = run.history;
  const then = removal && untidiness(run, archive, run.project.repository.trees.at(removal.id));
  if (then && then.left.length + then.lost.length === 0) return;
  const help = `Finishing deletes the plan and the design, and moves the proposal and the delta to ${quote(archive)}.`;
  if (left[0])
    report(
      startOf(left[0]),
      `The change is only partly finished: ${listOf(left)} ${left.length > 1 ? "are" : "is"} still there.`,
      { help },
    );
  if (lost[0])
    report(
      startOf(lost[0]),
      `Finishing deleted ${listOf(lost)}; expected ${lost.length > 1 ? "them" : "it"} in the archive.`,
      { help },
    );
}

export default defineRule({
  id: "sdd/finishing",
  summary:
    "Finishing deletes the plan and the design and archives the rest, in a commit of documentation alone.",
  severity: "error",
  appliesTo: [SddRun],
  evenInDrafts: true,
  check(run, report) {
    const { plan, archive, execution, conventions, history, snapshot } = run;
    const isArchivedEarly =
      archive &&
      snapshot.kind(archive) &&
      !history.previousEnd &&
      !snapshot.kind(run.pathOf(run.protocol.type("proposal")));
    if (archive && (run.isFinished || isArchivedEarly)) checkArchive(run, archive, report);
    else if (!run.isFinished && plan?.tasks[0] && plan.tasks.every((task) => execution.isDone(task))) {
      report(plan.at, "Every task is committed, and the plan is still there.", {
        help: run.nextStep()?.description ?? "Delete the plan and the design, and archive the rest.",
        severity: "todo",
      });
    }

    const { removal } = history;
    if (!removal || execution.commits.length === 0 || execution.squashes.some(({ id }) => id === removal.id))
      return;
    const commit = new TaskCommit(removal.id, run);
    const code = commit.paths.filter((path) => !conventions.isDocumentation(path));
    if (code.length === 0) return;
    report(
      startOf(run.planPath),
      `The finishing commit ${shortId(removal.id)} also changes ${listOf(code)}; expected documentation alone.`,
      {
        help: "Move those changes into a commit of their own, and have it reviewed before finishing.",
        // An older plan may be cleared away long after its work.
        severity: run.isChange && !commit.looksSquashed ? "error" : "warning",
      },
    );
  },
});
