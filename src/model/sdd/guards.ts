import type { JournalEvent } from "../journal/chain";
import type { Guard } from "../journal/context";
import { isObject, itemsOf, ownValue, textOf, valueAt } from "../journal/paths";
import { listOf, quote } from "../wording";
import { functionBodyIn } from "./code";
import type { SddRun } from "./run";
import { shortId } from "./task-commit";

const textsOf = (value: unknown): string[] => itemsOf(value).map(textOf);
const reviewersOf = (event: JournalEvent): Record<string, unknown>[] =>
  itemsOf(event.reviewers).filter(isObject);

const prerequisitesPassed: Guard = ({ event, past }) => {
  const open = textsOf(event.prerequisites).filter(
    (name) => past.where("env", "prerequisite", name).at(-1)?.exitCode !== 0,
  );
  if (open.length === 0) return undefined;
  return {
    message: `No passing \`env\` event is the last for ${listOf(open)}; expected one for each prerequisite of the plan.`,
    help: "Run each verify command, and record `env` with the prerequisite's `name`, its `command` and its `exitCode`.",
  };
};

const userHasAnswered: Guard = ({ event, past }) => {
  const last = past.where("env", "prerequisite", event.prerequisite).at(-1);
  if (!last || last.exitCode === 0 || last.seq < (past.ofType("user").at(-1)?.seq ?? 0)) return undefined;
  return {
    message: `${quote(textOf(event.name))} failed in event ${last.seq}, and is verified again before the user has answered.`,
    help: "The user fixes the environment. Record their answer as `user`, and then verify again.",
  };
};

const redBeforeGreen: Guard = ({ event }) => {
  const runs = itemsOf(event.tdd).filter(isObject);
  const red = runs.findIndex(({ step, exitCode }) => step === "red" && exitCode !== 0);
  const green = runs.findIndex(({ step, exitCode }) => step === "green" && exitCode === 0);
  if (!event.needsTests || (red >= 0 && green > red && runs.at(-1)?.exitCode === 0)) return undefined;
  const found = runs.map(({ step, exitCode }) => `${step} (exit ${exitCode})`).join(", ") || "no run";
  return {
    message: `\`tdd\` shows ${found}; expected a failing \`red\` run, then a passing \`green\` one, and a pass at the end.`,
    help: 'Give the runs in their order, as `[{"step":"red","command":"…","exitCode":1},{"step":"green","command":"…","exitCode":0}]`.',
  };
};

// Commits are compared by their files, so that committing the journal or the plan moves nothing.
const namesHead: Guard = ({ event, with: [field = ""] }) =>
  event.namedTree === event.headTree
    ? undefined
    : {
        message: `\`${field}\` is ${shortId(textOf(event[field]))}; expected HEAD.`,
        help: `Leave \`${field}\` out, and it is filled in.`,
      };

const fromBase: Guard = ({ event, get, with: [name] }) => {
  const base = get(`$${name}.baseSha`);
  if (event.baseSha === base || event.baseTree === get(`$${name}.headTree`)) return undefined;
  return {
    message: `The review starts at ${shortId(textOf(event.baseSha))}; expected ${shortId(textOf(base))}, the base of task ${textOf(get(`$${name}.task`))}.`,
    help: "Review the whole diff from there. Leave `baseSha` out, and it is filled in.",
  };
};

const sameBase: Guard = ({ event, get }) =>
  (event.parentTree ?? event.headTree) === get("$base.headTree")
    ? undefined
    : {
        message: `Its base is ${shortId(textOf(get("$base.baseSha")))}.`,
        help: "A task is committed once, after its review. Undo commits of your own with `git reset --soft`. After a merge or a rebase, dispatch the task again with the reason `restart`.",
      };

const reviewersComplete: Guard = ({ event, past }) => {
  const present = reviewersOf(event).map(({ name }) => name);
  const isWaived = (name: string): boolean =>
    past.where("user", "waived", name).findLast(({ task }) => task === undefined || task === event.task) !==
    undefined;
  const missing = textsOf(event.requiredReviewers).filter(
    (name) => !present.includes(name) && !isWaived(name),
  );
  if (missing.length === 0) return undefined;
  return {
    message: `The review lacks ${listOf(missing)}; this diff calls for ${listOf(textsOf(event.requiredReviewers))}.`,
    help: "Dispatch each reviewer by itself. Only the user can leave one out, in a `user` event whose `waiver` names it.",
  };
};

const decisionsUnchanged: Guard = ({ event, get }) =>
  event.ratifiedSha256 === get("$first.ratifiedSha256")
    ? undefined
    : {
        message: "The plan's ratified decisions are not those with which the first task began.",
        help: "Only the plan review writes them. Restore the section.",
      };

/** The conditions of this protocol that the YAML cannot state. */
export function guardsFor(run: SddRun): Record<string, Guard> {
  const { implementers, reviewers, mostFiles } = run.conventions.data;

  const planIsWritten: Guard = ({ recording }) => {
    if (!recording || (run.plan && !run.plan.isDraft && !run.isFinished)) return undefined;
    return {
      message: `${quote(run.planPath)} ${run.plan?.isDraft ? "still has placeholders" : "does not exist"}.`,
      help: "Write the plan before the first task.",
    };
  };

  const planIsCleared: Guard = ({ recording }) =>
    !recording || run.isFinished
      ? undefined
      : {
          message: `${quote(run.planPath)} is still there.`,
          help: "Delete the plan and the design, archive the rest and commit that, before this step.",
        };

  const suitableAgent: Guard = ({ event: { subagentType, model, tier, fileCount = 0 } }) => {
    const most = ownValue(implementers.models, textOf(tier));
    if (subagentType !== undefined && subagentType !== implementers.type) {
      return {
        message: `\`subagentType\` is ${quote(textOf(subagentType))}; expected \`${implementers.type}\`.`,
      };
    }
    if (most === undefined)
      return {
        message: `\`model\` is ${quote(textOf(model))}; expected ${listOf(Object.keys(implementers.models), "or")}.`,
      };
    // A task over the general limit is a fault of the plan.
    if (Number(fileCount) <= most || most >= mostFiles) return undefined;
    return {
      message: `The task has ${fileCount} files, and \`${tier}\` is for at most ${most}.`,
      help: "Dispatch it on a stronger model.",
    };
  };

  const wholePrompt: Guard = ({ event }) => {
    const prompt = textOf(event.prompt);
    const help = "Paste the task's whole text into the prompt, and nothing that the implementer could copy.";
    if (prompt.includes(implementers.unfilled))
      return { message: `The prompt still has \`${implementers.unfilled}\`.`, help };
    if (event.promptLacks)
      return { message: `The prompt lacks the task's line ${quote(textOf(event.promptLacks))}.`, help };
    const pointer = prompt
      .split("\n")
      .find((line) => line.includes(run.planPath) && !run.conventions.says("prohibition", line));
    if (pointer)
      return {
        message: `The prompt sends the implementer to the plan: ${quote(pointer)}.`,
        help,
        severity: "warning",
      };
    const body = functionBodyIn(prompt);
    return body === undefined
      ? undefined
      : { message: `The prompt gives the body of ${quote(body)}.`, help, severity: "warning" };
  };

  const verdictFits: Guard = ({ event }) => {
    const help = `${listOf(reviewers.blocking)} findings block, and no others do. One blocking reviewer blocks the review.`;
    for (const reviewer of reviewersOf(event)) {
      const severities = textsOf(valueAt(reviewer, ["findings", "[]", "severity"]));
      const fitting = severities.some((severity) => reviewers.blocking.includes(severity))
        ? "BLOCK"
        : "APPROVE";
      if (severities.length === 0 || reviewer.verdict === fitting) continue;
      return {
        message: `${quote(textOf(reviewer.name))} found ${listOf([...new Set(severities)])}, and says ${reviewer.verdict}; expected ${fitting}.`,
        help,
      };
    }
    const fitting = reviewersOf(event).some(({ verdict }) => verdict === "BLOCK") ? "BLOCK" : "APPROVE";
    return event.verdict === fitting
      ? undefined
      : { message: `The verdict is ${event.verdict}, and the reviewers' verdicts make it ${fitting}.`, help };
  };

  return {
    "plan-is-written": planIsWritten,
    "plan-is-cleared": planIsCleared,
    "prerequisites-passed": prerequisitesPassed,
    "user-has-answered": userHasAnswered,
    "suitable-agent": suitableAgent,
    "whole-prompt": wholePrompt,
    "red-before-green": redBeforeGreen,
    "names-head": namesHead,
    "from-base": fromBase,
    "same-base": sameBase,
    "reviewers-complete": reviewersComplete,
    "verdict-fits": verdictFits,
    "decisions-unchanged": decisionsUnchanged,
  };
}
