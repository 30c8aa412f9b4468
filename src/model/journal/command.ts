import shared from "../../../rules/shared/fields.json";
import { type FieldSchema, guardsOf, type Test, type Transition } from "../../protocol/journal";
import type { Position } from "./flow";
import { choicesOf, isOperators, isReference } from "./match";
import { isObject, keysOf, ownValue } from "./paths";
import type { Replay } from "./replay";

function put(data: Record<string, unknown>, [key = "", ...rest]: string[], value: unknown): void {
  const inner = data[key];
  const next = isObject(inner) ? inner : {};
  data[key] = rest.length === 0 ? value : next;
  if (rest.length > 0) put(next, rest, value);
}

/** A blank that stands for anything but text loses its quotes in the command. */
const BARE_BLANK = /"(<[^"<>]* as (?:JSON|a number|true or false)>)"/g;
const KINDS: Record<string, string> = { integer: "a number", number: "a number", boolean: "true or false" };

/** A value in the shape that a field takes, with a blank for each part that it requires. */
function blankFor(name: string, given: unknown): unknown {
  const reference = isObject(given) ? given.$ref : given;
  const schema =
    typeof reference === "string"
      ? ownValue<FieldSchema>(shared.definitions, reference.replace(/.*\//, ""))
      : given;
  if (!isObject(schema)) return `<${name}>`;
  const { type, enum: values, items, properties, required } = schema;
  if (Array.isArray(values)) return `<${values.filter((value) => typeof value === "string").join("|")}>`;
  if (type === "array" && items) return [blankFor(name, items)];
  if (isObject(properties) && Array.isArray(required))
    return Object.fromEntries(required.map((key) => [key, blankFor(key, properties[key])]));
  const isText = [type].flat().includes("string") || "if" in schema;
  return isText ? `<${name}>` : `<${name} as ${ownValue(KINDS, String(type)) ?? "JSON"}>`;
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
  const { fields = {}, required = [], usual = [], fill = {} } = event ?? {};
  const get = replay.lookup(undefined, position);
  const data = Object.fromEntries(
    [...required, ...usual].map((name): [string, unknown] => [name, blankFor(name, fields[name])]),
  );
  for (const [path, test] of demandsOf(position, transition)) {
    const keys = keysOf(path);
    const [field = ""] = keys;
    const isGiven = !isReference(path) && (required.includes(field) || !fill[field]);
    if (!isGiven || keys.includes("[]")) continue;
    if (isOperators(test)) {
      if (test.present && path in fields) data[path] ??= blankFor(path, fields[path]);
      continue;
    }
    const choices = choicesOf(test, get);
    const isList = isReference(test) && Array.isArray(get(test));
    if (choices.length === 0 || isList || choices.some((choice) => typeof choice === "object")) continue;
    put(data, keys, choices.length === 1 ? choices[0] : `<${choices.join("|")}>`);
  }
  return data;
}

const shellWord = (word: string): string =>
  /^[\w.@%+=:,/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The `record` command that takes a transition, with blanks for what only the agent knows. */
export function commandFor(replay: Replay, position: Position, transition: Transition): string {
  const data = JSON.stringify(dataFor(replay, position, transition)).replace(BARE_BLANK, "$1");
  const given = data === "{}" ? "" : ` --data ${shellWord(data)}`;
  return `recursive record ${shellWord(transition.on)} --run-id ${shellWord(replay.run.id)}${given}`;
}
