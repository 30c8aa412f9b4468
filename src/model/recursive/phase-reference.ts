import type { Field } from "../../markdown/field";
import { nameKey } from "../../markdown/names";
import type { DocumentType } from "../../protocol/protocol";
import { UsageError } from "../../snapshot/errors";
import { numberOf } from "./phase";
import type { RecursiveRun } from "./run";

/** The phase that a `Phase` field names: by its number or, with none, by its title. */
export function phaseNamedBy(
  run: RecursiveRun,
  field: Pick<Field, "value"> | undefined,
): DocumentType | undefined {
  const value = field?.value ?? "";
  const named = run.protocol.types.find(
    (type) => type.has("phase") && value.replace(/\.md$/, "") === type.id,
  );
  if (named) return named;
  const [, whole, half] = /^\D{0,12}?(\d{1,2})(?:[._-](5)(?!\d))?/.exec(value) ?? [];
  const types = run.protocol.types.filter((type) => type.has("phase"));
  if (whole !== undefined) return types.find((type) => numberOf(type) === Number(whole) + (half ? 0.5 : 0));
  return types.find((type) => nameKey(type.title.replace(/^[\d.]+/, "")) === nameKey(value));
}

/** The same for a phase that the user gave. */
export function phaseCalled(run: RecursiveRun, value: string): DocumentType {
  const type = phaseNamedBy(run, { value });
  if (type && run.phaseTypes.includes(type)) return type;
  throw new UsageError(
    `There is no phase "${value}"; expected ${[...new Set(run.phaseTypes.map(numberOf))].join(", ")}, or a file name.`,
  );
}
