import type { DocumentType, Protocol } from "../../protocol/protocol";
import { type NextStep, Refusal, type Scaffold, type Step } from "../run";
import { counted, listOf } from "../wording";
import type { SddRun } from "./run";
import { shortId } from "./task-commit";

export function scaffoldOf(protocol: Protocol, type: DocumentType, folder: string, id: string): Scaffold {
  return {
    path: `${folder}/${type.definition.match}`,
    template: `${protocol.id}/${type.id}`,
    values: { id },
  };
}

/** The documents that a change still lacks. Once it has a plan, none is due. */
export function nextScaffolds(run: SddRun, wanted?: string): Scaffold[] {
  const { protocol, snapshot, id } = run;
  if (run.isFinished) throw new Refusal(`${id} is finished. Start another change with \`recursive new\`.`);
  if (!run.isChange) throw new Refusal(`${id} is a plan in one file, and has no other documents.`);
  const named = protocol.types.filter((type) =>
    [type.id, type.definition.match, type.definition.match.slice(0, -3)].includes(wanted ?? ""),
  );
  if (wanted !== undefined && named.length === 0) {
    throw new Refusal(
      `There is no document "${wanted}"; expected ${listOf(
        protocol.types.map((type) => type.id),
        "or",
      )}.`,
    );
  }
  const due = wanted !== undefined ? named : snapshot.kind(run.planPath) ? [] : protocol.types;
  const missing = due.filter((type) => !snapshot.kind(run.pathOf(type)));
  if (missing.length === 0) {
    throw new Refusal(
      `${run.pathOf(named[0] ?? protocol.type("plan"))} exists already. ${nextStepOf(run)?.description ?? ""}`,
    );
  }
  return missing.map((type) => scaffoldOf(protocol, type, run.folder, id));
}

export function timelineOf(run: SddRun): Step[] {
  const { plan, knownExecution: execution, isFinished, history } = run;
  const steps = [
    { name: "Plan", done: isFinished || (plan !== undefined && !plan.isDraft), file: run.planPath },
    ...(plan?.tasks ?? []).map((task) => ({
      name: `Task ${task.name}: ${task.title}`,
      done: isFinished || (execution?.isDone(task) ?? false),
      detail: execution?.commitOf(task)?.name,
    })),
    {
      name: run.finishOption === "discard" ? "Discarded" : "Global review and finishing",
      done: isFinished || run.journal.isFinished,
      detail: history.removal && shortId(history.removal.id),
    },
  ];
  const active = steps.findIndex(({ done }) => !done);
  return steps.map(({ done, ...step }, index) => ({
    ...step,
    state: done ? "done" : index === active ? "active" : "pending",
  }));
}

/** A flow also accepts a dispatch in fallback mode, where there is nobody to dispatch. */
function journalStep({ journal }: SddRun): NextStep | undefined {
  const isFallback = journal.replay.past.ofType("start").at(-1)?.mode === "fallback";
  const own = isFallback ? journal.nextSteps().find(({ type }) => type !== "dispatch") : undefined;
  return own ? { description: own.description, command: own.command, actor: own.actor } : journal.nextStep();
}

export function nextStepOf(run: SddRun): NextStep | undefined {
  const { plan, id, planPath, conventions } = run;
  const { journal } = run;
  const isWritten = plan !== undefined && !plan.isDraft && plan.tasks.length > 0;
  if (journal.exists && (isWritten || !journal.isSound || run.isFinished)) return journalStep(run);
  if (run.isFinished) return undefined;
  if (!run.snapshot.kind(planPath))
    return { description: "Write the design and the plan.", command: `recursive next --run-id ${id}` };
  if (!isWritten) return { description: `Fill in ${planPath}, and commit it.` };
  const task = plan.tasks.find((one) => !run.knownExecution?.isDone(one));
  if (!task) {
    const tidy = run.archive
      ? `delete the plan and the design, and move the rest to ${run.archive}`
      : "delete the plan";
    return {
      description: `Have the whole change reviewed. Then ${tidy}, in a commit of documentation alone.`,
      actor: "controller",
    };
  }
  const opening = run.hasStarted
    ? "Implement"
    : "Verify the prerequisites, in a worktree unless the user declines. Then implement";
  const trailer = `${conventions.data.commits.trailer}: ${id}/${task.id}`;
  return {
    description: `${opening} task ${task.name}, pass the gate and the review, and commit with \`${trailer}\`.`,
    command: run.hasStarted ? undefined : journal.nextStep()?.command,
    actor: "controller",
  };
}

/** What was not checked, and why. */
export function limitsOf(run: SddRun): string[] {
  const { id, plan, knownExecution: execution } = run;
  if (!execution) return [];
  const perTask = "order, files, tests, subject and debug lines";
  if (!plan) {
    return run.isFinished
      ? [
          `${id}: its plan is not in the history, as after a squash, so the plan and its tasks' commits were not checked.`,
        ]
      : [];
  }
  const notes = execution.squashes.map(
    ({ name, tasks }) =>
      `${id}: commit ${name} is a squash of ${counted(tasks.length, "task")}, so their ${perTask} were not checked.`,
  );
  const guessed = execution.taskCommits.filter(({ commit }) => commit.link !== "exact").length;
  if (guessed > 0) {
    notes.push(
      `${id}: ${counted(guessed, "task")} matched a commit only by subject or files, so findings on their order, files and tests are warnings. The trailer \`${run.conventions.data.commits.trailer}: ${id}/<task>\` makes the link exact.`,
    );
  }
  if (execution.unexplained.length > 0) {
    notes.push(
      `${id}: no task explains ${listOf(execution.unexplained.map(({ name }) => name))}, so ${execution.unexplained.length === 1 ? "that commit was" : "those commits were"} not checked.`,
    );
  }
  if (run.journal.replay.past.ofType("start").some(({ baseline }) => baseline === undefined)) {
    notes.push(
      `${id}: its \`start\` gives no \`baseline\`, so whether the tests passed beforehand was not checked.`,
    );
  }
  if (!run.hasStarted && !plan.isDraft)
    notes.push(`${id}: no commit was found for any task, so their ${perTask} were not checked.`);
  return notes;
}
