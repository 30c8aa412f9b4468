import { bareKey, nameKey } from "../../markdown/names";
import { isEmptyValue, unquote } from "../../markdown/values";
import { sha256 } from "../journal/chain";
import type { FillContext, Filler, Moment } from "../journal/context";
import { fillerNamed } from "../journal/fillers";
import { isObject, itemsOf, ownValue, textOf } from "../journal/paths";
import { changedAfter } from "./commit-line";
import type { SddRun } from "./run";
import type { Task } from "./task";

/** The name of the protocol's one flow. */
export const FLOW = "run";

function reviewersFor({ conventions }: SddRun, paths: string[]): string[] {
  return [
    ...conventions.data.reviewers.always,
    ...conventions.languageReviewers(paths).map(({ reviewer }) => reviewer),
  ];
}

/** For the next step's text: the reviewers that the last gate's files call for. */
export function expectedReviewers(run: SddRun): (moment: Moment) => string[] {
  return ({ get }) => reviewersFor(run, itemsOf(get("$gate.changed")).map(textOf));
}

function taskFillers(run: SddRun): Record<string, Filler> {
  const { data } = run.conventions;
  const idOf = (written: unknown): string => run.plan?.task(textOf(written))?.id ?? textOf(written);
  const taskOf = ({ event }: FillContext): Task | undefined => run.plan?.task(textOf(event.task));
  const pending = ({ past }: FillContext): string[] =>
    (run.plan?.tasks ?? []).map(({ id }) => id).filter((id) => past.where("commit", "task", id).length === 0);
  const stateOf = ({ get }: FillContext): string => textOf(get(`$state.${FLOW}`));
  const isGlobal = (context: FillContext): boolean => data.globalStates.includes(stateOf(context));

  return {
    task: (context) => {
      const { given, event, get } = context;
      const opens = event.reason === "initial" || (event.type === "result" && event.due !== undefined);
      if (!opens && event.reason !== "restart" && isGlobal(context)) return undefined;
      return given === undefined ? (opens ? event.due : get("$base.task")) : idOf(given);
    },
    "due-task": (context) => pending(context)[0],
    "task-after": (context) => pending(context).find((id) => id !== context.event.task),
    "planned-tasks": () => run.plan?.tasks.map(({ id }) => id),
    "reviewed-tasks": ({ given, event }) =>
      given === undefined
        ? event.mode === "global"
          ? run.plan?.tasks.map(({ id }) => id)
          : undefined
        : itemsOf(given).map(idOf),
    "dispatch-reason": (context) =>
      context.given ?? ownValue(data.implementers.reasons, stateOf(context)) ?? "initial",
    "review-mode": (context) => context.given ?? (isGlobal(context) ? "global" : "per-task"),
    "file-count": (context) => taskOf(context)?.files.counted.length,
    "task-hash": (context) => {
      const task = taskOf(context);
      return task && sha256(task.text);
    },
    "needs-tests": (context) =>
      [...(taskOf(context)?.files.counted ?? []), ...run.journal.changedFiles].some((path) =>
        run.conventions.isSource(path),
      ),
    "prompt-lacks": (context) => {
      if (context.event.prompt === undefined) return undefined;
      const prompt = nameKey(textOf(context.event.prompt));
      return taskOf(context)
        ?.text.split("\n")
        .slice(1)
        .find((line) => !prompt.includes(nameKey(line)));
    },
  };
}

function planFillers(run: SddRun): Record<string, Filler> {
  // A prerequisite with no command has nothing to verify.
  const verifiable = (): string[] =>
    (run.plan?.prerequisites ?? [])
      .filter(({ values }) => !isEmptyValue(values.get("verify") ?? ""))
      .map(({ name }) => name);
  return {
    "plan-path": () => run.planPath,
    "plan-hash": () => run.journal.hashOf(run.planPath),
    "decisions-hash": () => (run.plan?.ratifiedText ? sha256(run.plan.ratifiedText) : ""),
    prerequisites: ({ get, event }) =>
      get("$first") && event.reason !== "restart" ? undefined : verifiable(),
    unverified: ({ past, event }) =>
      verifiable().filter(
        (name) =>
          (name === event.prerequisite ? event : past.where("env", "prerequisite", name).at(-1))?.exitCode !==
          0,
      ),
    prerequisite: ({ event }) => {
      const all = run.plan?.prerequisites ?? [];
      const [name, command] = [textOf(event.name), unquote(textOf(event.command))];
      const found =
        all.find((item) => nameKey(item.name) === nameKey(name)) ??
        all.find((item) => bareKey(item.name) === bareKey(name)) ??
        all.find(({ values }) => values.get("verify")?.includes(`\`${command}\``));
      return found?.name ?? name;
    },
  };
}

/** The values that the tool takes from the plan and from git, and pins in an event. */
export function fillersFor(run: SddRun): Record<string, Filler> {
  const { conventions, project } = run;
  const { reviewers, implementers } = conventions.data;
  const commitNamed = fillerNamed("commit", {});
  return {
    ...taskFillers(run),
    ...planFillers(run),
    "model-tier": ({ event }) =>
      Object.keys(implementers.models).find((tier) => textOf(event.model).toLowerCase().includes(tier)),
    "gate-outcome": ({ event: { checks } }) =>
      isObject(checks) && Object.values(checks).some((value) => value === "fail" || value === false)
        ? "fail"
        : "pass",
    "changed-code": () => run.journal.changedFiles.filter((path) => conventions.isCode(path)),
    "tree-of": ({ source }) => {
      const commit = project.repository.resolveCommit(textOf(source ?? "HEAD"));
      return commit && run.journal.digests.ofCommits([commit])[0];
    },
    "review-base": (context) =>
      context.given === undefined
        ? context.get(context.event.mode === "global" ? "$first.baseSha" : "$base.baseSha")
        : commitNamed(context),
    "required-reviewers": ({ event }) =>
      event.mode === "global" ? reviewers.global : reviewersFor(run, run.journal.changedFiles),
    "waived-reviewers": ({ event }) =>
      [...reviewers.always, ...Object.keys(reviewers.byExtension), ...reviewers.global].filter((name) =>
        nameKey(textOf(event.waiver)).includes(nameKey(name)),
      ),
    "changed-since-approval": ({ get }) => {
      const reviewed = project.repository.resolveCommit(textOf(get("$global.headSha")) || "HEAD");
      const before = itemsOf(get("$global.changed"));
      const uncommitted = run.journal.changedFiles.filter(
        (path) => conventions.isCode(path) && !before.includes(path),
      );
      return [...new Set([...(reviewed ? changedAfter(run, reviewed) : []), ...uncommitted])];
    },
  };
}
