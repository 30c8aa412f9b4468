import { UsageError } from "../snapshot/errors";
import type { Snapshot } from "../snapshot/snapshot";
import { type SchemaName, schemaProblems } from "./schemas.lazy";
import { readYaml } from "./yaml.lazy";

export interface SettingsFile<T> {
  value: T;
  /** Stops the command with a message that points at the line of a value. */
  reject(path: string[], message: string): never;
}

/** Reads a user's YAML file and holds it to a schema. Any mistake is a `UsageError` with its line. */
export function readSettingsFile<T>(snapshot: Snapshot, file: string, schema: SchemaName): SettingsFile<T> {
  const { text, problem } = snapshot.read(file);
  if (text === undefined) throw new UsageError(`${file} ${problem}.`);
  const { value, syntaxError, lineOf } = readYaml(text);
  if (syntaxError) throw new UsageError(`${file}:${syntaxError.line}: ${syntaxError.message}`);
  const reject = (path: string[], message: string): never => {
    throw new UsageError(`${file}:${lineOf(path)}: ${message}`);
  };
  const problems = schemaProblems(schema, value ?? {});
  // A misspelt key also shows as a missing one, and is the better clue.
  const first = problems.find(({ message }) => message.startsWith("Unknown key")) ?? problems[0];
  if (first) reject(first.path, first.message);
  return { value: (value ?? {}) as T, reject };
}
