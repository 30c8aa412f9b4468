import type { DocumentType } from "../../protocol/protocol";
import { dataOf } from "./data";
import type { RecursiveRun } from "./run";

/** The statuses that a phase may give a requirement. */
export function statusesFor(run: RecursiveRun, type: DocumentType): string[] {
  const all = Object.keys(dataOf(run.protocol).statuses);
  const planned = all.filter((status) => status.startsWith("planned"));
  const without = (...excluded: string[]): string[] => all.filter((status) => !excluded.includes(status));
  if (type.has("plan") && run.can("inventory"))
    return [...planned, ...without(...planned, "implemented", "verified")];
  if (type.has("analysis")) return ["planned", ...without(...planned)];
  if (type.has("plan")) return all;
  return type.has("settled") ? without(...planned, "implemented", "blocked") : without(...planned);
}
