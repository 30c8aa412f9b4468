import { Plan } from "../../model/sdd/plan";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/tests-with-code",
  summary: "A task's code and its tests are in one commit.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, conventions }, report) {
    const inlineTest = new RegExp(conventions.data.files.inlineTest);
    const isSource = (path: string): boolean => conventions.isSource(path);
    for (const { task, commit } of run.execution.taskCommits) {
      const { additions, paths, name } = commit;
      const tests = paths.filter((path) => conventions.isTest(path));
      const hasInlineTests = additions.some(({ lines, added }) =>
        added.some((index) => inlineTest.test(lines[index] ?? "")),
      );
      const cause = `split ${task.at.line}`;
      if (additions.length > 0 && tests.length === 0 && !hasInlineTests) {
        const saysNone =
          conventions.says("noTests", task.text) &&
          !task.files.counted.some((path) => conventions.isTest(path));
        report(
          task.at,
          `Commit ${name} of task ${task.name} changes ${listOf(additions.map(({ path }) => path))} and no test.`,
          {
            help: "Write the failing test first, and commit it with the code that makes it pass.",
            severity: saysNone ? "warning" : commit.linkSeverity,
            cause,
          },
        );
      } else if (tests.length > 0 && tests.length === paths.length && task.files.counted.some(isSource)) {
        report(
          task.at,
          `Commit ${name} of task ${task.name} holds tests and none of its code, ${listOf(task.files.counted.filter(isSource))}.`,
          {
            help: "Commit a task's tests together with the code that makes them pass.",
            severity: "warning",
            cause,
          },
        );
      }
    }
  },
});
