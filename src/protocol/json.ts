import type { Content } from "../snapshot/snapshot";
import { type SchemaName, schemaProblems } from "./schemas.lazy";
import { readYaml } from "./yaml.lazy";

export interface JsonProblem {
  line: number;
  message: string;
}

export type JsonFile<T> = { value: T; problems?: undefined } | { value?: undefined; problems: JsonProblem[] };

/** Parses JSON and holds it to a schema. Lines are worked out only where something is wrong. */
export function readJson<T>({ text, problem }: Content, schema?: SchemaName): JsonFile<T> {
  if (text === undefined) return { problems: [{ line: 1, message: `The file ${problem}.` }] };
  const source = text.replace(/^\uFEFF/, "");
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch (error) {
    // The wording of the parser's message changes with the version of Node, so only its position is used.
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position
      ? source.slice(0, Number(position)).split("\n").length
      : (readYaml(source).syntaxError?.line ?? 1);
    return { problems: [{ line, message: "The file is not valid JSON." }] };
  }
  const problems = schema ? schemaProblems(schema, value) : [];
  if (problems.length === 0) return { value: value as T };
  const { lineOf } = readYaml(source);
  return { problems: problems.map(({ path, message }) => ({ line: lineOf(path), message })) };
}
