import { Plan } from "../../model/sdd/plan";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/commit-files",
  summary: "A task's commit touches at most three files, and only those that the task declares.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, conventions }, report) {
    const { mostFiles } = conventions.data;
    for (const { task, commit } of run.execution.taskCommits) {
      // A commit that serves two tasks has its own finding.
      if (commit.tasks.length > 1) continue;
      const { files, name, linkSeverity: severity } = commit;
      const at = task.part("files")?.at ?? task.at;
      const undeclared = task.files.isClosed ? files.filter((path) => !task.files.covers(path)) : [];
      const isTooMany = files.length > mostFiles;
      if (undeclared.length > 0) {
        const limit = isTooMany ? ` That makes ${files.length} files; expected at most ${mostFiles}.` : "";
        report(
          at,
          `Commit ${name} changes ${listOf(undeclared)}, which task ${task.name} does not declare.${limit}`,
          {
            help: isTooMany
              ? "Move the extra files into a task and a commit of their own."
              : "Declare what the task needs, or take it out of the commit.",
            severity,
          },
        );
      } else if (isTooMany) {
        report(
          at,
          `Commit ${name} of task ${task.name} changes ${files.length} files, ${listOf(files)}; expected at most ${mostFiles}.`,
          {
            help: "Split the task and its commit.",
            severity,
            cause: `too many files ${task.at.line}`,
          },
        );
      }
    }
  },
});
