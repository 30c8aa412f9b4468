import type { Condition, ProtocolDefinition, Shape } from "./definition";
import { misfits } from "./extension";
import { fillsOf, guardsOf } from "./journal";
import { journalProblems, type OwnNames } from "./journal-problems";
import { relationMistakes } from "./relations";
import type { SchemaProblem } from "./schemas.lazy";

const PLAIN_MODEL = "documents";
const LEAVES_ITS_FOLDER = /^[/~]|^[A-Za-z]:|\\|(?:^|[/{,])\.\.(?:$|[/},])/;

function* unknown(path: string[], noun: string, name: string, known: string[]): Generator<SchemaProblem> {
  const expected = known.length > 0 ? `expected one of ${known.join(", ")}` : "this protocol has none";
  if (!known.includes(name)) yield { path, message: `There is no ${noun} \`${name}\`; ${expected}.` };
}

/** A shape and every field and section in it, each with its path. */
function partsOf(
  shape: Shape & { when?: Condition; name?: string },
  path: string[],
): [typeof shape, string[]][] {
  const inner = (key: keyof Shape): [typeof shape, string[]][] =>
    (shape[key] ?? []).flatMap((part, index) => partsOf(part, [...path, key, `${index}`]));
  return [[shape, path], ...inner("fields"), ...inner("sections")];
}

function* conditionMistakes(
  definition: ProtocolDefinition,
  base?: ProtocolDefinition,
): Generator<SchemaProblem> {
  const allParts = ({ documents, shapes = {} }: ProtocolDefinition): ReturnType<typeof partsOf> => [
    ...documents.flatMap((document, index) => partsOf(document, ["documents", `${index}`])),
    ...Object.entries(shapes).flatMap(([name, shape]) => partsOf(shape, ["shapes", name])),
  ];
  const parts = allParts(definition);
  // A built-in model may know capabilities and fields that its YAML does not declare.
  const inherited = base ? allParts(base).flatMap(([{ when }]) => when ?? []) : [];
  const capabilities = [
    ...Object.values(definition.profiles ?? {}).flat(),
    ...inherited.flatMap(({ capability }) => capability ?? []),
  ];
  const fields = [
    ...parts.flatMap(([part]) => part.fields ?? []).map(({ name }) => name),
    ...[...inherited, definition.draft].flatMap((when) => when?.field ?? []),
  ];
  for (const [{ when }, path] of parts) {
    if (when?.capability)
      yield* unknown([...path, "when", "capability"], "capability", when.capability, [
        ...new Set(capabilities),
      ]);
    if (when?.field) yield* unknown([...path, "when", "field"], "field", when.field, [...new Set(fields)]);
  }
}

function* documentMistakes(
  { documents, shapes = {} }: ProtocolDefinition,
  base?: ProtocolDefinition,
): Generator<SchemaProblem> {
  const ids = documents.map(({ id }) => id);
  for (const [index, { id, match, after, include = [], reads = [] }] of documents.entries()) {
    const at = (...keys: (string | number)[]): string[] => ["documents", index, ...keys].map(String);
    const earlier = ids.slice(0, index);
    const before = base?.documents.find((document) => document.id === id);
    if (earlier.includes(id)) yield { path: at("id"), message: `Another document has the id \`${id}\`.` };
    if (match !== before?.match && (LEAVES_ITS_FOLDER.test(match) || match === "")) {
      yield {
        path: at("match"),
        message: `\`${match}\` is not a path inside the run's folder, with forward slashes.`,
      };
    } else if (!before && documents.slice(0, index).some((other) => other.match === match)) {
      yield { path: at("match"), message: `Another document matches \`${match}\`; a file has one type.` };
    }
    if (after !== undefined) yield* unknown(at("after"), "earlier document", after, earlier);
    for (const [place, name] of include.entries())
      yield* unknown(at("include", place), "shape", name, Object.keys(shapes));
    for (const [place, name] of reads.entries()) {
      if (!before?.reads?.includes(name))
        yield* unknown(at("reads", place), "earlier document", name, earlier);
    }
  }
}

function* runMistakes(
  { runs = [], model, profiles }: ProtocolDefinition,
  base?: ProtocolDefinition,
): Generator<SchemaProblem> {
  const expected = base?.model ?? PLAIN_MODEL;
  if (model !== undefined && model !== expected) {
    const message = `\`model\` is \`${model}\`; expected \`${expected}\`. To build on a built-in protocol, name it under \`extends\`.`;
    yield { path: ["model"], message };
  }
  if (!base && runs.length === 0) {
    yield {
      path: ["runs"],
      message: "`runs` names no folders; expected a glob such as `[docs/changes/*/]`.",
    };
  }
  if (profiles && !base?.profiles) {
    yield {
      path: ["profiles"],
      message: "Nothing chooses a profile in this protocol; use `when` with a `field`.",
    };
  }
  for (const [index, glob] of runs.entries()) {
    if (!LEAVES_ITS_FOLDER.test(glob) && /[^./]/.test(glob)) continue;
    yield {
      path: ["runs", `${index}`],
      message: `\`${glob}\` is not a folder inside the repository, with forward slashes.`,
    };
  }
}

/** What the schema cannot see in a team's protocol. `base` is the protocol that it extends. */
export function* mistakesIn(
  definition: ProtocolDefinition,
  base?: ProtocolDefinition,
): Generator<SchemaProblem> {
  if (base && definition.id !== base.id) {
    yield {
      path: ["id"],
      message: `An extension keeps the id \`${base.id}\`, by which its runs are known; remove \`id\`.`,
    };
  }
  yield* runMistakes(definition, base);
  yield* documentMistakes(definition, base);
  yield* conditionMistakes(definition, base);
  for (const name of Object.keys(definition.phrases ?? {})) {
    yield* unknown(["phrases", name], "list of phrases", name, Object.keys(base?.phrases ?? {}));
  }
  if (definition.data && !base?.data)
    yield { path: ["data"], message: "Nothing reads `data` in this protocol." };
  else if (definition.data !== base?.data) yield* misfits([base?.data], definition.data, ["data"]);
  yield* relationMistakes(definition);
  if (definition.journal && definition.journal !== base?.journal) {
    yield* journalProblems(definition.journal, ownNamesOf(base));
  }
}

/** The guards and fillers of a built-in model are known by their use in its YAML. */
function ownNamesOf(base: ProtocolDefinition | undefined): OwnNames {
  const { events = {}, flows = {} } = base?.journal ?? {};
  const guards = Object.values(flows).flatMap(({ transitions }) => transitions.flatMap(guardsOf));
  const fills = Object.values(events).flatMap(fillsOf);
  return { guards: guards.flatMap(({ check }) => check ?? []), fillers: fills.map(([, use]) => use.with) };
}
