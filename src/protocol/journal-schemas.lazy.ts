import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import shared from "../../rules/shared/fields.json";
import type { EventDefinition, FieldSchema } from "./journal";

const LONGEST_VALUE = 80;
const MOST_PROBLEMS = 8;

let ajv: Ajv | undefined;
const validators = new WeakMap<EventDefinition, ValidateFunction>();

function compile(schema: object): ValidateFunction {
  // Compiling the meta-schema would cost more than all of a protocol's events.
  const speed = { meta: false, validateSchema: false, code: { optimize: false } };
  ajv ??= new Ajv({ allErrors: true, verbose: true, strictTypes: false, logger: false, ...speed });
  return ajv.compile({ definitions: shared.definitions, ...schema });
}

const expand = (schema: FieldSchema): object =>
  typeof schema === "string" ? { $ref: `#/definitions/${schema}` } : schema;

/** Why a field's schema cannot be used. */
export function fieldSchemaProblem(schema: FieldSchema): string | undefined {
  if (typeof schema === "string") {
    const names = Object.keys(shared.definitions);
    return names.includes(schema)
      ? undefined
      : `There is no shared field \`${schema}\`; expected a JSON Schema or one of ${names.join(", ")}.`;
  }
  try {
    compile(schema);
    return undefined;
  } catch (error) {
    return `This is not a valid JSON Schema: ${(error as Error).message}.`;
  }
}

function expectation({ keyword, params, parentSchema, schema, message }: ErrorObject): string {
  if (keyword === "enum") return `expected one of ${params.allowedValues.join(", ")}`;
  if (keyword === "const") return `expected ${params.allowedValue}`;
  return keyword === "pattern"
    ? `expected ${parentSchema?.description ?? `a match of ${schema}`}`
    : `it ${message}`;
}

function inWords(error: ErrorObject): string {
  const keys = error.instancePath.split("/").slice(1);
  const { missingProperty, additionalProperty } = error.params;
  if (missingProperty) return `\`${[...keys, missingProperty].join(".")}\` is missing.`;
  if (additionalProperty) return `\`${[...keys, additionalProperty].join(".")}\` is not a known field.`;
  const found = JSON.stringify(error.data);
  const shown = found.length > LONGEST_VALUE ? `${found.slice(0, LONGEST_VALUE).toWellFormed()}…` : found;
  return `\`${keys.join(".")}\` is ${shown}; ${expectation(error)}.`;
}

/** How an event departs from its schema. The fields in `pending` are yet to be filled in. */
export function eventProblems(definition: EventDefinition, event: object, pending: string[] = []): string[] {
  let validate = validators.get(definition);
  if (!validate) {
    const { fields = {}, required = [] } = definition;
    const properties = Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, expand(one)]));
    validate = compile({ type: "object", properties, required });
    validators.set(definition, validate);
  }
  if (validate(event)) return [];
  const errors = (validate.errors ?? []).filter(
    ({ keyword, instancePath, params }) =>
      keyword !== "if" && !(instancePath === "" && pending.includes(params.missingProperty)),
  );
  return [...new Set(errors.map(inWords))].slice(0, MOST_PROBLEMS);
}
