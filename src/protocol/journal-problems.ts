import {
  ANY_STATE,
  asList,
  ENVELOPE,
  type FlowDefinition,
  fillsOf,
  guardsOf,
  type JournalDefinition,
  SHARED_FILLERS,
  SHARED_GUARDS,
  type Transition,
} from "./journal";
import { fieldSchemaProblem } from "./journal-schemas.lazy";
import type { SchemaProblem } from "./schemas.lazy";

/** The guards and fillers that a protocol's model adds to the shared ones. */
export interface OwnNames {
  guards: string[];
  fillers: string[];
}

function* unknown(path: string[], noun: string, names: string[], known: string[]): Generator<SchemaProblem> {
  for (const name of names.filter((one) => !known.includes(one))) {
    yield {
      path,
      message: `There is no ${noun} \`${name}\`; expected one of ${known.join(", ") || "none"}.`,
    };
  }
}

function* eventProblems({ events }: JournalDefinition, own?: OwnNames): Generator<SchemaProblem> {
  for (const [type, event] of Object.entries(events)) {
    const at = (...keys: string[]): string[] => ["journal", "events", type, ...keys];
    const fields = Object.keys(event.fields ?? {});
    yield* unknown(at("required"), "field", event.required ?? [], fields);
    yield* unknown(at("usual"), "field", event.usual ?? [], fields);
    for (const [name, schema] of Object.entries(event.fields ?? {})) {
      const problem = fieldSchemaProblem(schema);
      if (problem) yield { path: at("fields", name), message: problem };
    }
    for (const part of ["fields", "fill"] as const) {
      for (const name of Object.keys(event[part] ?? {}).filter((one) => ENVELOPE.includes(one))) {
        yield { path: at(part, name), message: `\`${name}\` belongs to the journal; choose another name.` };
      }
    }
    for (const [name, use] of own ? fillsOf(event) : []) {
      yield* unknown(at("fill", name), "filler", [use.with], [...SHARED_FILLERS, ...(own?.fillers ?? [])]);
    }
  }
}

/** A misspelt reference has no value, and would let a test such as `not` pass for good. */
function* referenceProblems(
  journal: JournalDefinition,
  path: string[],
  transition: Transition,
): Generator<SchemaProblem> {
  const { events, flows = {} } = journal;
  const all = Object.values(flows).flatMap(({ transitions }) => transitions);
  const named = (key: "as" | "count"): string[] => [...new Set(all.flatMap((one) => asList(one[key])))];
  const roots = [...Object.keys(events), ...named("as"), "event", "key", "count", "state", "fact"];
  for (const [, root = "", name = ""] of JSON.stringify(transition).matchAll(
    /(?:"|\{\{ *)\$([\w-]+)(?:\.([\w-]+))?/g,
  )) {
    yield* unknown(path, "event or remembered name", [root], roots);
    if (root === "count") yield* unknown(path, "counter", [name], named("count"));
    if (root === "state") yield* unknown(path, "flow", [name], Object.keys(flows));
  }
}

function* flowProblems(
  journal: JournalDefinition,
  [name, flow]: [string, FlowDefinition],
  own?: OwnNames,
): Generator<SchemaProblem> {
  const states = Object.keys(flow.states);
  yield* unknown(["journal", "flows", name, "start"], "state", [flow.start], states);
  for (const [index, transition] of flow.transitions.entries()) {
    const at = (...keys: string[]): string[] => [
      "journal",
      "flows",
      name,
      "transitions",
      `${index}`,
      ...keys,
    ];
    yield* unknown(at("from"), "state", asList(transition.from), [...states, ANY_STATE]);
    yield* unknown(at("to"), "state", asList(transition.to), states);
    yield* unknown(at("on"), "event", [transition.on], Object.keys(journal.events));
    yield* referenceProblems(journal, at(), transition);
    for (const [place, use] of guardsOf(transition).entries()) {
      const path = at("guards", `${place}`);
      if (own) yield* unknown(path, "guard", asList(use.check), [...SHARED_GUARDS, ...own.guards]);
      if (use.check === "settled")
        yield* unknown(path, "flow", asList(use.with), Object.keys(journal.flows ?? {}));
    }
  }
}

/** The names in a `journal` key that lead nowhere. Guards and fillers are judged only where `own` is given. */
export function journalProblems(journal: JournalDefinition, own?: OwnNames): SchemaProblem[] {
  const flows = Object.entries(journal.flows ?? {});
  return [...eventProblems(journal, own), ...flows.flatMap((flow) => [...flowProblems(journal, flow, own)])];
}
