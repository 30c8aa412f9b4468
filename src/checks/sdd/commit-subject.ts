import { Plan } from "../../model/sdd/plan";
import { TaskCommit } from "../../model/sdd/task-commit";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/commit-subject",
  summary: "The subject of each commit follows Conventional Commits, with a scope.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, at, conventions }, report) {
    const { types } = conventions.data.commits;
    const { commits, squashes } = run.execution;
    const { removal } = run.history;
    const isOwn = removal && run.isChange && ![...commits, ...squashes].some(({ id }) => id === removal.id);
    const finishing =
      isOwn && commits.length > 0 ? [Object.assign(new TaskCommit(removal.id, run), { link: "likely" })] : [];
    for (const commit of [...commits, ...finishing].filter(({ parents }) => parents.length < 2)) {
      const { header, message, name, tasks } = commit;
      const place = tasks[0]?.at ?? at;
      const help = `Reword it as \`<type>(<scope>): <description>\`. The types are ${types.join(", ")}.`;
      if (!header || !types.includes(header.type)) {
        report(
          place,
          `The subject of commit ${name}, ${quote(message.subject)}, is not a Conventional Commit.`,
          {
            help,
            severity: commit.memberSeverity,
          },
        );
      } else if (header.scope === undefined) {
        report(place, `The subject of commit ${name}, ${quote(message.subject)}, has no scope.`, {
          help,
          severity: "warning",
        });
      }
    }
  },
});
