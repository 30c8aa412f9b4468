import type { NextStep, Step } from "../run";
import { dataOf } from "./data";
import type { Plan, PlanTask } from "./plan";
import type { OrchestrationRun } from "./run";

/** The first open task whose dependencies are done. */
export function nextTask(
  plan: Plan,
  isDone = (task: PlanTask): boolean => task.done === true,
): PlanTask | undefined {
  const open = plan.tasks.filter((task) => !isDone(task));
  const waiting = new Set(open.map(({ id }) => id));
  return open.find((task) => !plan.dependencyIdsOf(task).some((id) => waiting.has(id))) ?? open[0];
}

export function documentSteps(run: OrchestrationRun): Step[] {
  const { documents, plan, protocol, members } = run;
  const written = documents
    .filter(({ kind }) => kind !== "task")
    .map(
      ({ type, path, isDraft }): Step => ({
        name: type.title,
        state: isDraft ? "active" : "done",
        file: path,
      }),
    );
  const pending = (["design", "plan"] as const)
    .filter((kind) => members[kind].length === 0)
    .map((kind): Step => ({ name: protocol.type(kind).title, state: "pending" }));
  const active = plan && run.hasBegunTasks ? nextTask(plan) : undefined;
  const tasks = (plan?.tasks ?? []).map(
    (task): Step => ({
      name: task.id,
      state: task.done ? "done" : task === active ? "active" : "pending",
      file: run.fileOf(task.id)?.path,
      detail: task.lane,
    }),
  );
  return [...written, ...pending, ...tasks];
}

/** The earliest stage of which the documents show no evidence. */
export function nextDocumentStep(run: OrchestrationRun): NextStep | undefined {
  const { id, plan, members } = run;
  if (plan?.isFinished) return undefined;
  const [lint, command] = [`recursive lint ${id}`, `recursive next --run-id ${id}`];
  const unfinished = run.unreadable[0] ?? run.documents.find(({ isDraft }) => isDraft);
  if (unfinished) return { description: `Finish ${unfinished.path}.`, command: lint };
  const proposed = run.adrs.find(({ status }) => status?.value === "Proposed");
  if (proposed) return { description: `Accept or reject ${proposed.path}.`, actor: "user" };
  if (members.design.length === 0)
    return { description: "Write the Design Doc.", command, actor: "technical-designer" };
  if (!plan)
    return {
      description: "Write the Work Plan, once the design is approved.",
      command,
      actor: "work-planner",
    };
  if (!run.hasBegunTasks && plan.isCurrent) {
    return {
      description: "Write the task files, once the plan is approved.",
      command,
      actor: "task-decomposer",
    };
  }
  const task = nextTask(plan);
  const actor = dataOf(run.protocol).lanes[task?.lane ?? ""]?.executor;
  const what = task ? `task ${task.id} of ${plan.path}` : `the open items of ${plan.path}`;
  return { description: `Carry out ${what}, pass the quality check, and commit.`, actor };
}
