import { startOf } from "../../markdown/place";
import { commitOrder } from "../../model/relations/commit-order";
import { SddRun } from "../../model/sdd/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/worktree",
  summary: "A change's worktree is where its tasks are done, and is removed once the change is merged.",
  severity: "warning",
  appliesTo: [SddRun],
  check(run, report) {
    const { repository } = run.project;
    const last = run.execution.commits.at(-1);
    const option = run.finishOption;
    const isOver = run.isFinished || option !== undefined;
    if (!last && !isOver) return;
    const isIn = (commit: string, tip = repository.head): boolean =>
      ["before", "together"].includes(commitOrder(repository, commit, tip));
    for (const { path, head } of run.worktrees.filter(({ isCurrent }) => !isCurrent)) {
      if (option === "discard" || (isOver && isIn(head))) {
        report(
          startOf(run.planPath),
          `The change is ${option === "discard" ? "discarded" : "finished and merged"}, and its worktree ${quote(path)} is still there.`,
          {
            help: `Run ${quote(`git worktree remove ${path}`)}.`,
          },
        );
      } else if (last && !isOver && !isIn(last.id, head)) {
        report(
          last.tasks[0]?.at ?? startOf(run.planPath),
          `Commit ${last.name} was made outside ${quote(path)}, the worktree of this change.`,
          {
            help: "Do the tasks in the worktree, or remove it if the user declined it.",
          },
        );
      }
    }
  },
});
