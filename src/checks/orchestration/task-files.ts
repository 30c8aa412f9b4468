import { folderOf, saysNothing } from "../../model/orchestration/data";
import { planNamesOf } from "../../model/orchestration/names";
import { Plan } from "../../model/orchestration/plan";
import { StrayTask } from "../../model/orchestration/shared-files";
import { listOf, quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

function checkPairs(plan: Plan, report: Report): void {
  const { run, isCurrent } = plan;
  let isMislabelled = run.taskFiles.length < run.members.task.length;
  for (const file of run.taskFiles.filter(({ isAddOn }) => !isAddOn)) {
    const { source, sourceIds } = file;
    const [id = "", second] = sourceIds;
    const first = run.fileOf(id);
    const fault = (message: string, help: string): void => {
      isMislabelled = true;
      report((source ?? file).at, message, { help });
    };
    const free = (): string =>
      listOf(
        plan.tasks.flatMap((task) => (run.fileOf(task.id) ? [] : task.id)),
        "or",
      );
    const nameOne = (): string =>
      free()
        ? `No file carries out ${free()} yet.`
        : "Each task has its file, so remove this one or add its task to the plan.";
    if (id && plan.lacks(id)) fault(`${quote(id)} is not a task of ${quote(plan.name)}.`, nameOne());
    else if (!isCurrent) continue;
    else if (!id)
      fault(
        "The file names no task of the plan; expected `- Source Work Plan Task: <id>` under `Metadata:`.",
        nameOne(),
      );
    else if (second)
      fault(`The file carries out ${listOf(sourceIds)}; expected one task.`, "Write one file for each task.");
    else if (first && first !== file)
      fault(
        `${quote(first.name)} already carries out ${quote(id)}; expected one file for each task.`,
        nameOne(),
      );
  }
  // There are no files before the plan is decomposed, and none are kept once it is finished.
  if (!isCurrent || isMislabelled || run.isOver || run.taskFiles.every(({ isAddOn }) => isAddOn)) return;
  for (const { id, at } of plan.tasks.filter((task) => !run.fileOf(task.id))) {
    report(at, `${quote(id)} has no task file, and other tasks of the plan have theirs.`, {
      help: `Run \`recursive next --run-id ${run.id}\`, or write one with ${quote(`- Source Work Plan Task: ${id}`)}.`,
    });
  }
}

function checkStray({ doc, run, path }: StrayTask, report: Report): void {
  const source = doc.field("Source Work Plan Task");
  if (!source || saysNothing(run.protocol, source.value)) return;
  const name = planNamesOf(path).at(-1);
  const plan = `${folderOf(run.protocol, "plan")}/${name}.md`;
  // The index and a fresh clone lack a plan that git ignores.
  if (run.project.repository.source !== "working-tree" && run.project.repository.ignoreRule(plan)) return;
  report(
    source.at,
    `This task file is named after the work plan ${quote(plan)}, and there is no such plan.`,
    {
      help: "Start the file's name with the name of its plan, or remove a file that is left over.",
      cause: `stray ${name}`,
    },
  );
}

export default defineRule({
  id: "orchestration/task-files",
  summary: "A plan's tasks and its task files pair one to one.",
  severity: "error",
  appliesTo: [Plan, StrayTask],
  check(document, report) {
    if (document instanceof Plan) checkPairs(document, report);
    else checkStray(document, report);
  },
});
