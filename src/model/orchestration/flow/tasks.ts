import { nameOf } from "../../../snapshot/snapshot";
import type { FillContext, Guard, JournalHooks, Moment } from "../../journal/context";
import type { Position } from "../../journal/flow";
import { artifactsOf } from "../../journal/past";
import { isObject, itemsOf, textOf } from "../../journal/paths";
import { remembered } from "../../remembered";
import { listOf, quote } from "../../wording";
import { dataOf, kindOfPath } from "../data";
import type { OrchestrationRun } from "../run";
import { keysIn, positionsOf, roleOf, unsettledOf } from "./positions";

/** A task as the approved plan had it. Plans are often not kept, so the journal holds its own copy. */
interface PinnedTask {
  id: string;
  lane?: string;
  after?: string[];
  /** Done before the journal began. */
  done?: boolean;
}

/** The one task of small work, and a correction that belongs to no one task of a plan. */
const DIRECT = "change";
const indexOf = remembered(
  (tasks: unknown[]) =>
    new Map(tasks.filter(isObject).map((task) => [textOf(task.id), task as unknown as PinnedTask])),
);

function planned({ get }: Moment): Map<string, PinnedTask> {
  const tasks = get("$batch.tasks");
  return Array.isArray(tasks) ? indexOf(tasks) : new Map();
}

const positionOf = ({ run }: Moment, id: string): Position | undefined =>
  run.journal.replay.flow("task")?.positions.get(id);
const pairOf = ({ run }: Moment, lane: unknown) => dataOf(run.protocol).lanes[textOf(lane)];

function isDone(moment: Moment, id: string): boolean {
  const position = positionOf(moment, id);
  if (!position) return planned(moment).get(id)?.done === true;
  return position.state !== "invalidated" && position.memory?.counts.has("commits") === true;
}

/** With no tasks to go by, any one commit is the work. */
function remaining(moment: Moment): PinnedTask[] {
  const tasks = [...planned(moment).values()];
  if (tasks.length > 0) return tasks.filter(({ id }) => !isDone(moment, id));
  return keysIn(positionsOf(moment, "task")).some((id) => isDone(moment, id)) ? [] : [{ id: DIRECT }];
}

function nextTask(moment: Moment): PinnedTask | undefined {
  const open = remaining(moment);
  return open.find(({ after = [] }) => after.every((id) => isDone(moment, id))) ?? open[0];
}

const retryDue = (moment: Moment): Position | undefined =>
  positionsOf(moment, "task").find(({ state }) => state === "retry-due");

/** A task may be named by its id in any spelling, or by its file. */
function idFor(run: OrchestrationRun, name: string): string {
  const file = run.taskFileNamed(nameOf(name));
  return file?.sourceIds[0] ?? run.plan?.idsIn(name).find((id) => run.plan?.task(id)) ?? name;
}

function taskOf(run: OrchestrationRun, context: FillContext): string | undefined {
  const { event, given, source } = context;
  const { lane, isExecutor, reviews } = roleOf(context, event);
  if (event.type === "call" && !lane && reviews?.judges !== "task") return undefined;
  const name = textOf(given ?? source);
  const [open] = unsettledOf(context, "task");
  // With no plan there is one task, whatever it is called.
  if (name && !(open && planned(context).size === 0)) return idFor(run, name);
  if (open || event.type === "commit") return open?.key;
  return (isExecutor ? nextTask(context)?.id : (retryDue(context)?.key ?? nextTask(context)?.id)) ?? DIRECT;
}

const taskReady: Guard = (context) => {
  const { event, get } = context;
  const id = textOf(event.task);
  const [tasks, position] = [planned(context), positionOf(context, id)];
  const task = tasks.get(id);
  const other = unsettledOf(context, "task").find(({ key }) => key !== id);
  if (other) {
    return {
      message: `Task ${quote(other.key ?? "")} is not committed yet, and tasks run one at a time.`,
      help: context.run.journal.legalAt(other),
    };
  }
  if (tasks.size > 0 && !task && remaining(context).length > 0) {
    return {
      message: `${quote(id)} is not a task of the approved plan; expected ${listOf(
        remaining(context).map((one) => one.id),
        "or",
      )}.`,
    };
  }
  if (task && position?.state === "invalidated" && (position.since?.seq ?? 0) > Number(get("$batch.seq"))) {
    return {
      message: `Task ${quote(id)} was invalidated by event ${position.since?.seq}.`,
      help: "Have it planned and decomposed again first.",
    };
  }
  const lane = task?.lane ?? (position?.state === "invalidated" ? undefined : get("$build.lane"));
  if (lane !== undefined && lane !== event.lane && (task || !isDone(context, id))) {
    return {
      message: `Task ${quote(id)} is in the ${textOf(lane)} lane; expected ${quote(pairOf(context, lane)?.executor ?? "")}.`,
    };
  }
  const waiting = task?.after?.filter((one) => !isDone(context, one)) ?? [];
  return waiting.length > 0
    ? { message: `Task ${quote(id)} depends on ${listOf(waiting)}, which is not committed yet.` }
    : undefined;
};

const tasksDone: Guard = (context) => {
  const open = remaining(context).map(({ id }) => id);
  if (open.length > 0) return { message: `Not every task is committed: ${listOf(open)}.` };
  const unchecked = unsettledOf(context, "task").find(({ state }) => state !== "checked");
  if (unchecked) {
    return {
      message: `Task ${quote(unchecked.key ?? "")} has not passed its quality check.`,
      help: context.run.journal.legalAt(unchecked),
    };
  }
  const due = retryDue(context);
  return (
    due && {
      message: `The verification of task ${quote(due.key ?? "")} was incomplete, and has not been retried.`,
      help: "Call its quality fixer once more, with the same scope.",
    }
  );
};

/** The files that differ from what acceptance-test-generator left. */
function writtenSinceSkeletons({ run, get }: Moment, paths: string[]): string[] {
  const generated = get("$skeletons");
  const hashes = new Map(
    (isObject(generated) ? artifactsOf(generated as never) : []).map(({ path, sha256 }) => [path, sha256]),
  );
  return paths.filter((path) => !hashes.has(path) || hashes.get(path) !== run.journal.hashOf(path));
}

function commitChanges(context: FillContext): { code: boolean; newDocuments: string[] } {
  const { protocol, project, journal } = context.run;
  const [changes = []] = project.repository.changesIn([textOf(context.event.sha)]);
  const others = changes
    .map(({ path }) => path)
    .filter((path) => journal.digests.covers(path) && !/^\.recursive\/|^docs\/|\.md$/.test(path));
  // A scaffold that nobody filled in plans nothing.
  const isPlanning = (path: string): boolean =>
    ["adr", "design", "plan", "task"].includes(kindOfPath(protocol, path) ?? "") &&
    !context.run.artifactAt(path)?.isDraft;
  return {
    code: writtenSinceSkeletons(context, others).length > 0,
    newDocuments: changes
      .filter(({ path, before }) => before === undefined && isPlanning(path))
      .map(({ path }) => path),
  };
}

function pinnedTasks(run: OrchestrationRun, context: FillContext): PinnedTask[] | undefined {
  const { plan } = run;
  return plan?.tasks.map((task) => ({
    id: task.id,
    lane: task.lane,
    after: plan.dependencyIdsOf(task).filter((id) => plan.task(id)),
    done: (context.event.existing && task.done) || planned(context).get(task.id)?.done ? true : undefined,
  }));
}

export function taskHooks(run: OrchestrationRun): JournalHooks {
  const isTest = (path: string): boolean =>
    dataOf(run.protocol).testMarks.some((mark) => path.includes(mark));
  return {
    fillers: {
      lane: (context) => roleOf(context, context.event).lane,
      task: (context) => taskOf(run, context),
      "open-tasks": (context) => keysIn(unsettledOf(context, "task")),
      "named-tasks": ({ source }) => itemsOf(source).map((name) => idFor(run, textOf(name))),
      "plan-tasks": (context) => pinnedTasks(run, context),
      "changed-tests": (context) => writtenSinceSkeletons(context, run.journal.changedFiles.filter(isTest)),
      uncommitted: () => run.journal.changedFiles.length > 0,
      "commit-changes": commitChanges,
    },
    guards: {
      "task-ready": taskReady,
      "tasks-done": tasksDone,
      "has-task-files": ({ recording }) =>
        recording && run.members.task.length === 0
          ? {
              message: "The plan has no task files.",
              help: `Write them, starting with \`recursive next --run-id ${run.id}\`.`,
            }
          : undefined,
    },
    facts: {
      fixer: (moment) =>
        pairOf(moment, moment.get("$build.lane"))?.fixer ??
        Object.values(dataOf(run.protocol).lanes).map(({ fixer }) => fixer),
      nextTask(moment) {
        const task = nextTask(moment);
        const lane =
          task?.lane ?? (textOf(moment.get("$scale.layers")) === "frontend" ? "frontend" : "backend");
        return task && { id: task.id, executor: pairOf(moment, lane)?.executor };
      },
      retry(moment) {
        const due = retryDue(moment);
        return due && { id: due.key, fixer: due.memory?.events.get("check")?.agent };
      },
      limitations: (moment) =>
        positionsOf(moment, "task").flatMap(({ key, state, memory }) => [
          ...(state === "limited" ? [`the verification of ${key}`] : []),
          ...(memory?.counts.has("skippedReviews") ? [`the test review of ${key}`] : []),
        ]),
    },
  };
}
