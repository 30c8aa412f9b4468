/** The types of `rules/schemas/flow.schema.json`, a protocol's `journal` key. docs/journal.md describes them. */
export interface JournalDefinition {
  covers?: string;
  endsWith?: string;
  outsideTree?: string[];
  events: Record<string, EventDefinition>;
  flows?: Record<string, FlowDefinition>;
}

export type OneOrMore<T> = T | T[];

export function asList<T>(value: OneOrMore<T> | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** A JSON Schema, or the name of a shared one. */
export type FieldSchema = string | Record<string, unknown>;

export interface EventDefinition {
  description: string;
  fields?: Record<string, FieldSchema>;
  required?: string[];
  usual?: string[];
  open?: boolean;
  aliases?: Record<string, string[]>;
  labels?: Record<string, Record<string, string[]>>;
  fill?: Record<string, string | FillDefinition>;
}

export interface FillDefinition {
  with: string;
  from?: OneOrMore<string>;
  when?: Match;
}

export function fillsOf({ fill = {} }: EventDefinition): [field: string, FillDefinition][] {
  return Object.entries(fill).map(([field, use]) => [field, typeof use === "string" ? { with: use } : use]);
}

export type Scalar = string | number | boolean;

export interface Operators {
  not?: Test;
  present?: boolean;
  all?: Test;
  some?: Match;
  includes?: OneOrMore<Scalar>;
  atLeast?: number | string;
  atMost?: number | string;
}

export type Test = OneOrMore<Scalar> | Operators;

/** Every path passes its test. */
export type Match = Record<string, Test>;

export interface FlowDefinition {
  per?: string;
  only?: Match;
  start: string;
  states: Record<string, StateDefinition | null>;
  transitions: Transition[];
}

export interface StateDefinition {
  final?: boolean;
  due?: string;
}

export interface Transition {
  from: OneOrMore<string>;
  on: string;
  when?: Match;
  guards?: (string | GuardUse)[];
  to?: string;
  do?: string;
  by?: string;
  aside?: boolean;
  as?: OneOrMore<string>;
  count?: OneOrMore<string>;
  forget?: OneOrMore<string>;
  seal?: OneOrMore<string>;
  unseal?: OneOrMore<string>;
  redeems?: string;
  milestone?: string;
  transfer?: { from: string; to: string; label: string; setback?: boolean };
}

export interface GuardUse {
  check?: string;
  with?: OneOrMore<string>;
  require?: Match;
  when?: Match;
  message?: string;
  help?: string;
  severity?: "error" | "warning";
}

export function guardsOf({ guards = [] }: Transition): GuardUse[] {
  return guards.map((use) => (typeof use === "string" ? { check: use } : use));
}

export const ANY_STATE = "*";

/** The keys of a line that belong to the journal itself. */
export const ENVELOPE = ["v", "seq", "at", "type", "protocol", "outOfOrder", "hash"];

export const SHARED_GUARDS = [
  "same-tree",
  "sealed",
  "unchanged",
  "no-errors",
  "unique",
  "disjoint-paths",
  "settled",
] as const;

export const SHARED_FILLERS = [
  "copy",
  "default",
  "documents",
  "document-hash",
  "working-tree",
  "changed-files",
  "head",
  "commit",
  "commit-tree",
  "commit-parent",
  "commit-files",
] as const;
