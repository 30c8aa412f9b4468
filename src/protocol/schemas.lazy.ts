import type { ErrorObject } from "ajv";
import { validators } from "../generated/validators";

/** The name of a file in `rules/schemas/`, in camel case. */
export type SchemaName = keyof typeof validators;

export interface SchemaProblem {
  /** The keys and indexes that lead to the value. */
  path: string[];
  message: string;
}

function explain({ keyword, params, instancePath, message, parentSchema, data }: ErrorObject): SchemaProblem {
  const path = instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const subject = path.length > 0 ? `\`${path.join(".")}\`` : "The top level";
  if (keyword === "additionalProperties") {
    const known = Object.keys(parentSchema?.properties ?? {}).join(", ");
    const key = String(params.additionalProperty);
    return { path: [...path, key], message: `Unknown key \`${key}\`; the keys here are ${known}.` };
  }
  if (keyword === "required") {
    const shape = parentSchema?.properties?.[params.missingProperty] ?? {};
    const expected = shape.const ?? shape.enum?.join(" or ") ?? shape.type;
    const hint = expected === undefined ? "" : ` (${expected})`;
    return { path, message: `${subject} lacks \`${params.missingProperty}\`${hint}.` };
  }
  if (keyword === "enum" || keyword === "const") {
    const allowed = (params.allowedValues ?? [params.allowedValue]).join(", ");
    return { path, message: `${subject} is ${JSON.stringify(data)}; expected one of ${allowed}.` };
  }
  return { path, message: `${subject} ${message}.` };
}

/** Validates with ajv's code, which is compiled at build time. */
export function schemaProblems(schema: SchemaName, value: unknown): SchemaProblem[] {
  const validate = validators[schema] as ((value: unknown) => boolean) & { errors?: ErrorObject[] };
  return validate(value)
    ? []
    : (validate.errors ?? []).filter(({ keyword }) => keyword !== "if").map(explain);
}
