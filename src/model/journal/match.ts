import { isDeepStrictEqual } from "node:util";
import { asList, type Match, type Operators, type Test } from "../../protocol/journal";
import { listOf, quote } from "../wording";
import { isPresent, itemsOf, keysOf, type Lookup, textOf, valueAt } from "./paths";

export const isReference = (value: unknown): value is string => typeof value === "string" && value[0] === "$";
export const isOperators = (test: Test): test is Operators =>
  typeof test === "object" && !Array.isArray(test);

const resolved = (value: unknown, lookup: Lookup): unknown => (isReference(value) ? lookup(value) : value);
const same = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === "object" && isDeepStrictEqual(a, b));

/** A list counts by its length, and a time by its instant. */
function magnitude(value: unknown): number {
  if (typeof value === "string") return Date.parse(value);
  return typeof value === "number" ? value : itemsOf(value).length;
}

/** The values that a test without operators accepts. */
export function choicesOf(test: Exclude<Test, Operators>, lookup: Lookup): unknown[] {
  return asList(test).flatMap((choice) => itemsOf(resolved(choice, lookup)));
}

function passes(value: unknown, test: Test, lookup: Lookup): boolean {
  const items = itemsOf(value);
  if (!isOperators(test)) {
    if (isReference(test)) {
      const other = lookup(test);
      // Two lists are compared as wholes.
      if (Array.isArray(value) && Array.isArray(other)) return same(value, other);
      if (items.length === 0) return itemsOf(other).length === 0;
    }
    const choices = choicesOf(test, lookup);
    return items.some((item) => choices.some((choice) => same(item, choice)));
  }
  const { not, present, all, some, includes, atLeast, atMost } = test;
  const inside =
    (item: unknown): Lookup =>
    (path) =>
      isReference(path) ? lookup(path) : valueAt(item, keysOf(path));
  return (
    (not === undefined || !passes(value, not, lookup)) &&
    (present === undefined || present === isPresent(value)) &&
    (all === undefined || items.every((item) => passes(item, all, lookup))) &&
    (some === undefined || items.some((item) => matches(some, inside(item)))) &&
    (includes === undefined || lacking(items, choicesOf(includes, lookup)).length === 0) &&
    (atLeast === undefined || magnitude(value) >= magnitude(resolved(atLeast, lookup))) &&
    (atMost === undefined || magnitude(value) <= magnitude(resolved(atMost, lookup)))
  );
}

function lacking(items: unknown[], wanted: unknown[]): unknown[] {
  const held = new Set(items);
  return wanted.filter((one) => !held.has(one) && !items.some((item) => same(item, one)));
}

/** The first path that fails its test. */
function failedPath(match: Match | undefined, lookup: Lookup): string | undefined {
  for (const path in match) if (!passes(lookup(path), match[path] as Test, lookup)) return path;
  return undefined;
}

export function matches(match: Match | undefined, lookup: Lookup): boolean {
  return failedPath(match, lookup) === undefined;
}

/** A test in words, to follow "expected". */
export function describeTest(test: Test, lookup: Lookup): string {
  const values = (choices: Exclude<Test, Operators>, conjunction: "and" | "or"): string =>
    listOf(choicesOf(choices, lookup).map(textOf), conjunction) || "nothing";
  if (!isOperators(test)) return values(test, "or");
  const { not, present, all, some, includes, atLeast, atMost } = test;
  const parts = [
    not !== undefined && `${isOperators(not) ? "not" : "anything but"} ${describeTest(not, lookup)}`,
    present !== undefined && (present ? "a value" : "nothing"),
    all !== undefined && `each item to be ${describeTest(all, lookup)}`,
    some !== undefined && `an item with ${describeMatch(some, lookup)}`,
    includes !== undefined && `a list with ${values(includes, "and")}`,
    atLeast !== undefined && `at least ${textOf(resolved(atLeast, lookup))}`,
    atMost !== undefined && `at most ${textOf(resolved(atMost, lookup))}`,
  ];
  return parts.filter(Boolean).join(" and ");
}

export function describeMatch(match: Match, lookup: Lookup): string {
  return Object.entries(match)
    .map(([path, test]) => `${path}: ${describeTest(test, lookup)}`)
    .join(", ");
}

/** What was found and what is expected, where a match fails. */
export function mismatch(match: Match, lookup: Lookup): string | undefined {
  const path = failedPath(match, lookup);
  if (path === undefined) return undefined;
  const found = textOf(lookup(path));
  const expected = describeTest(match[path] as Test, lookup);
  return `\`${path.replace(/^\$/, "")}\` is ${found ? quote(found) : "empty"}; expected ${expected}.`;
}
