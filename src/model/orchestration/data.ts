import type { Protocol } from "../../protocol/protocol";
import { isWithin, parentOf } from "../../snapshot/snapshot";

/** The `data` of `rules/orchestration/data.yaml`. */
export interface OrchestrationData {
  lanes: Record<string, { executor: string; fixer: string }>;
  /** Each status with its translations. */
  adrStatuses: Record<string, string[]>;
  dispositions: string[];
  gapStatuses: string[];
  taskFields: Record<string, "error" | "warning">;
  stages: Kind[];
  delegationTools: string[];
  authors: Record<string, Kind[]>;
  reviewers: Record<string, { judges: "documents" | "task" | "implementation"; findings: string }>;
  testMarks: string[];
  agents: string[];
}

/** The id of a document type. */
export type Kind = "prd" | "ui-spec" | "adr" | "design" | "plan" | "task" | "agent";

export const dataOf = (protocol: Protocol): OrchestrationData =>
  protocol.definition.data as OrchestrationData;

export const folderOf = (protocol: Protocol, kind: Kind): string =>
  parentOf(protocol.type(kind).definition.match);

/** The kind whose folder holds a path. The folder of task files lies in that of plans, and is listed after it. */
export function kindOfPath(protocol: Protocol, path: string): Kind | undefined {
  return protocol.types.findLast(({ id }) => isWithin(path, folderOf(protocol, id as Kind)))?.id as
    | Kind
    | undefined;
}

/** Whether a value opens with `None`, `N/A` or the like. A reason may follow. */
export function saysNothing(protocol: Protocol, text: string): boolean {
  const rest = protocol.phrases("nothing").after(text.replace(/^[\s*_`"(（]+/, ""));
  return rest !== undefined && !/^(?:[-.]?\w|\p{Script=Han})/u.test(rest);
}
