import { type FieldSchema, guardsOf, type Match, type Test, type Transition } from "../../protocol/journal";
import type { NextStep } from "../run";
import { quote } from "../wording";
import type { JournalEvent } from "./chain";
import type { Flow, Position } from "./flow";
import { choicesOf, describeMatch, isOperators, isReference, matches } from "./match";
import { interpolate, isObject, keysOf, type Lookup, textOf } from "./paths";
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

function put(data: Record<string, unknown>, [key = "", ...rest]: string[], value: unknown): void {
  const inner = data[key];
  const next = isObject(inner) ? inner : {};
  data[key] = rest.length === 0 ? value : next;
  if (rest.length > 0) put(next, rest, value);
}

function blankFor(name: string, schema: FieldSchema | undefined): string {
  return `<${typeof schema === "object" && Array.isArray(schema.enum) ? schema.enum.join("|") : name}>`;
}

/** The tests that an event has to pass to take a transition. */
function demandsOf({ flow, key }: Position, transition: Transition): [path: string, Test][] {
  const { per, only } = flow.definition;
  const required = guardsOf(transition).flatMap((use) => (use.when ? [] : (use.require ?? [])));
  const all = [per && key !== undefined ? { [per]: "$key" } : {}, only, ...required, transition.when];
  return all.flatMap((match = {}) => Object.entries(match));
}

/** The fields whose values the flow already fixes, and a blank for each other field that is required. */
function dataFor(replay: Replay, position: Position, transition: Transition): Record<string, unknown> {
  const event = replay.run.protocol.definition.journal?.events[transition.on];
  const { fields = {}, required = [], fill = {} } = event ?? {};
  const get = replay.lookup(undefined, position);
  const data = Object.fromEntries(
    required.map((name): [string, unknown] => [name, blankFor(name, fields[name])]),
  );
  for (const [path, test] of demandsOf(position, transition)) {
    const keys = keysOf(path);
    const [field = ""] = keys;
    const isGiven = !isReference(path) && (required.includes(field) || !fill[field]);
    if (!isGiven || keys.includes("[]") || isOperators(test)) continue;
    const choices = choicesOf(test, get);
    const isList = isReference(test) && Array.isArray(get(test));
    if (choices.length === 0 || isList || choices.some((choice) => typeof choice === "object")) continue;
    put(data, keys, choices.length === 1 ? choices[0] : `<${choices.join("|")}>`);
  }
  return data;
}

const shellWord = (word: string): string =>
  /^[\w.@%+=:,/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function recordCommand(type: string, runId: string, data: object): string {
  const given = Object.keys(data).length > 0 ? ` --data ${shellWord(JSON.stringify(data))}` : "";
  return `recursive record ${shellWord(type)} --run-id ${shellWord(runId)}${given}`;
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
        command: recordCommand(type, replay.run.id, dataFor(replay, position, transition)),
      });
    }
  }
  return steps;
}
