import type { Match, Transition } from "../../protocol/journal";
import type { NextStep } from "../run";
import { quote } from "../wording";
import type { JournalEvent } from "./chain";
import { commandFor } from "./command";
import type { Flow, Position } from "./flow";
import { describeMatch, isReference, matches } from "./match";
import { interpolate, type Lookup, textOf } from "./paths";
import type { Replay } from "./replay";

export interface LegalStep extends NextStep {
  type: string;
}

/** The part of a match that is about the event to come, or the part that is already settled. */
function partOf(match: Match = {}, aboutEvent: boolean): Match {
  const isAboutEvent = ([path, test]: [string, unknown]): boolean =>
    !isReference(path) || `${path}${JSON.stringify(test)}`.includes("$event");
  return Object.fromEntries(Object.entries(match).filter((entry) => isAboutEvent(entry) === aboutEvent));
}

function openTransitions(replay: Replay, position: Position): Transition[] {
  const get = replay.lookup(undefined, position);
  const open: Transition[] = [];
  const isUnconditional = ({ when }: Transition): boolean => Object.keys(partOf(when, true)).length === 0;
  const needs = ({ when }: Transition): string => JSON.stringify(partOf(when, true));
  for (const transition of position.flow.leaving(position.state)) {
    // The first transition that fits is taken, so one that asks no more hides those after it.
    const isHidden = open.some(
      (one) => one.on === transition.on && (isUnconditional(one) || needs(one) === needs(transition)),
    );
    if (!isHidden && matches(partOf(transition.when, false), get)) open.push(transition);
  }
  return open;
}

/** An event, with the values by which the flow tells its kinds apart. */
export function stepName(event: JournalEvent, flow: Flow, get: Lookup): string {
  const own = flow.definition.transitions.filter(({ on }) => on === event.type);
  const paths = new Set(
    own.flatMap(({ when = {} }) => Object.keys(when)).filter((path) => !isReference(path)),
  );
  const values = [...paths]
    .filter((path) => get(path) !== undefined && typeof get(path) !== "object")
    .map((path) => `${path}: ${quote(textOf(get(path)))}`);
  return `\`${event.type}\`${values.length > 0 ? ` (${values.slice(0, 4).join(", ")})` : ""}`;
}

export function legalStepsHelp(replay: Replay, position: Position): string {
  const get = replay.lookup(undefined, position);
  const steps = openTransitions(replay, position).map(({ on, when, by }) => {
    const needs = describeMatch(partOf(when, true), get);
    return `\`${on}\`${needs && ` (${needs})`}${by ? ` by ${interpolate(by, get)}` : ""}`;
  });
  return steps.length > 0 ? `Legal there: ${[...new Set(steps)].join("; ")}.` : "No step is legal there.";
}

/** The steps that the unsettled flows are waiting for, in the order in which the protocol lists them. */
export function nextSteps(replay: Replay): LegalStep[] {
  const events = replay.run.protocol.definition.journal?.events;
  const steps: LegalStep[] = [];
  for (const position of replay.flows.flatMap((flow) => [...flow.unsettled])) {
    const get = replay.lookup(undefined, position);
    for (const transition of openTransitions(replay, position).filter(({ aside }) => !aside)) {
      const { on: type, by } = transition;
      steps.push({
        type,
        description: interpolate(transition.do ?? events?.[type]?.description ?? type, get),
        actor: by && interpolate(by, get),
        command: commandFor(replay, position, transition),
      });
    }
  }
  return steps;
}
