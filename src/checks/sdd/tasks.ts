import { repeats } from "../../model/relations/ids";
import { Plan } from "../../model/sdd/plan";
import { nearHeadings } from "../../model/sdd/task";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/tasks",
  summary: "A plan has at least one task, and each task has an id of its own.",
  severity: "error",
  appliesTo: [Plan],
  check({ tasks, doc, at, conventions }, report) {
    const hidden = nearHeadings(doc, conventions);
    for (const { id, line } of hidden) {
      report({ ...at, line }, `This line is not a Markdown heading, so task ${id} is not read as a task.`, {
        help: "Start it with `###` and an ordinary space.",
      });
    }
    if (tasks.length + hidden.length === 0 && doc.unclosed.length === 0) {
      const labels = (["files", "tests", "criteria", "review"] as const).map((label) =>
        conventions.named(label),
      );
      report(at, "The plan has no task block; expected at least one.", {
        help: `Give each task a heading such as \`### Task 1: <title>\` (\`### 任务 1：…\`), with ${labels.join(", ")}. Numbered steps are not tasks.`,
      });
    }
    for (const task of tasks.filter(({ id }) => id === "")) {
      report(task.at, `The task ${quote(task.title)} has no id, so no commit or review can name it.`, {
        help: "Write the heading as `Task <id>: <title>`.",
      });
    }
    for (const { first, repeat } of repeats(
      tasks.filter(({ id }) => id !== ""),
      ({ key }) => key,
    )) {
      report(repeat.at, `The id ${quote(repeat.id)} is also that of the task on line ${first.at.line}.`, {
        help: "Give each task an id of its own.",
      });
    }
  },
});
