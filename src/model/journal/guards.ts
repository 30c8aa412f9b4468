import { asList, guardsOf, type SHARED_GUARDS, type Transition } from "../../protocol/journal";
import { UsageError } from "../../snapshot/errors";
import { counted, listOf, quote } from "../wording";
import { Claims } from "./claims";
import type { Guard, GuardContext, JournalHooks, Objection } from "./context";
import { matches, mismatch } from "./match";
import { artifactsOf } from "./past";
import { interpolate, isObject, itemsOf, ownValue, textOf } from "./paths";

export const APPROVED = "approved";

const sameTree: Guard = ({ event, get, with: names, recording, run }) => {
  for (const name of names) {
    const earlier = get(`$${name}`);
    if (!isObject(earlier))
      return { message: `No \`${name}\` precedes this \`${event.type}\`, so nothing vouches for its files.` };
    if (earlier.tree === event.tree) continue;
    const uncommitted = recording && typeof event.sha === "string" ? run.journal.changedFiles : [];
    const leftOut = uncommitted.length > 0 ? ` Not committed: ${listOf(uncommitted)}.` : "";
    return {
      message: `The files of this \`${event.type}\` differ from those that the \`${earlier.type}\` (event ${earlier.seq}) saw.`,
      help: `Undo the later change, or take the files through \`${earlier.type}\` again. Untracked files count unless git ignores them.${leftOut}`,
    };
  }
  return undefined;
};

const sealed: Guard = ({ event, past, with: names }) => {
  for (const name of names) {
    for (const { path, sha256 } of artifactsOf(event)) {
      const seal = past.sealed(name).get(path);
      if (seal?.sha256 === sha256) continue;
      const problem = seal
        ? `changed after it was ${name} (event ${seal.event.seq})`
        : `has not been ${name}`;
      return { message: `${quote(path)} ${problem}.`, help: `Have its present text ${name} first.` };
    }
  }
  return undefined;
};

const unchanged: Guard = ({ run, recording, with: names }) => {
  for (const name of recording ? (names.length > 0 ? names : [APPROVED]) : []) {
    const [change] = run.journal.changedSince(name);
    if (change) return change;
  }
  return undefined;
};

const noErrors: Guard = ({ recording, with: prefixes }) => {
  const counts = (rule: string): boolean =>
    prefixes.length > 0
      ? prefixes.some((prefix) => rule.startsWith(prefix))
      : !/^(?:journal|flow)\//.test(rule);
  const errors =
    recording?.findings.filter(({ severity, rule }) => severity === "error" && counts(rule)) ?? [];
  const [first] = errors;
  if (!first) return undefined;
  return {
    message: `The run's documents have ${counted(errors.length, "error")}, starting at ${first.file}:${first.line}: ${first.message}`,
    help: "Mend what `recursive lint` reports before this step.",
  };
};

const unique: Guard = ({ event, past, get, with: paths }) => {
  for (const path of paths) {
    for (const value of itemsOf(get(path))) {
      const [earlier] = past.where(event.type, path, value);
      if (earlier)
        return {
          message: `\`${path}\` is ${quote(textOf(value))}, as in event ${earlier.seq}; expected a new one.`,
        };
    }
  }
  return undefined;
};

const disjointPaths: Guard = ({ event, past, with: fields }) => {
  const start = (): Claims => new Claims(fields.length > 0 ? fields : ["paths"]);
  const clash = past
    .summary(`claims ${fields}`, event.type, start, (all, one) => all.add(one))
    .clashWith(event);
  if (!clash) return undefined;
  const agents = listOf([textOf(clash.first.agent), textOf(event.agent)]);
  return {
    message: `${agents} work in parallel, and both write ${quote(clash.path)} (event ${clash.first.seq}).`,
    help: "Give each file to one agent, or let one wait for the other in a new `group`.",
  };
};

const settled: Guard = ({ run, with: names }) => {
  for (const name of names) {
    const [open] = run.journal.replay.flow(name)?.unsettled ?? [];
    if (!open) continue;
    const subject = open.key === undefined ? "" : ` of ${quote(open.key)}`;
    return {
      message: `The ${name} flow${subject} is still at \`${open.state}\`.`,
      help: run.journal.legalAt(open),
    };
  }
  return undefined;
};

const SHARED: Record<(typeof SHARED_GUARDS)[number], Guard> = {
  "same-tree": sameTree,
  sealed,
  unchanged,
  "no-errors": noErrors,
  unique,
  "disjoint-paths": disjointPaths,
  settled,
};

function guardNamed(name: string, hooks: JournalHooks): Guard {
  const guard = ownValue(hooks.guards, name) ?? ownValue(SHARED, name);
  if (!guard) throw new UsageError(`The protocol names the guard "${name}", which does not exist.`);
  return guard;
}

export function objectionsTo(
  transition: Transition,
  context: Omit<GuardContext, "with">,
  hooks: JournalHooks,
): Objection[] {
  const { get } = context;
  return guardsOf(transition).flatMap((use) => {
    if (!matches(use.when, get)) return [];
    const unmet = use.require && mismatch(use.require, get);
    const objection: Objection | undefined = unmet
      ? { message: unmet }
      : use.check === undefined
        ? undefined
        : guardNamed(use.check, hooks)({ ...context, with: asList(use.with) });
    if (!objection) return [];
    const lead = use.message ? `${interpolate(use.message, get)} ` : "";
    return {
      message: lead + objection.message,
      help: use.help ? interpolate(use.help, get) : objection.help,
      severity: use.severity ?? objection.severity,
    };
  });
}
