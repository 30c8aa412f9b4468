import type { Protocol } from "../../protocol/protocol";
import { findPaths } from "../../snapshot/patterns.lazy";
import { childOf } from "../../snapshot/snapshot";
import type { Project } from "../project";
import { Refusal, RUNS_FOLDER, type RunRef } from "../run";

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const segmentsOf = (pattern: string): string[] =>
  pattern.split("/").filter((segment) => segment !== "" && segment !== ".");

export function refTo(protocol: Protocol, id: string, folder: string): RunRef {
  return { id, protocol, paths: [...new Set([folder, `${RUNS_FOLDER}/${id}`])] };
}

/** The folders that `runs` matches. An id is the path from the first wildcard on, with `-` for `/`. */
export function discoverFolders({ snapshot }: Project, protocol: Protocol): RunRef[] {
  const refs = new Map<string, RunRef>();
  for (const segments of (protocol.definition.runs ?? []).map(segmentsOf)) {
    for (const folder of findPaths(snapshot, [`${segments.join("/")}/`])) {
      const own = folder.split("/").slice(segments.findIndex(isGlob));
      if (refs.has(folder) || own.some((name) => name.startsWith("."))) continue;
      refs.set(folder, refTo(protocol, own.join("-"), folder));
    }
  }
  return [...refs.values()];
}

/** Where a new run goes: under the first glob of `runs` whose only wildcard is its last name. */
export function folderForNew({ id: protocolId, definition }: Protocol, id: string): string {
  const segments = (definition.runs ?? [])
    .map(segmentsOf)
    .find((parts) => parts.at(-1) === "*" && !parts.slice(0, -1).some(isGlob));
  if (!segments) {
    throw new Refusal(
      `No glob under \`runs\` of the protocol ${protocolId} says where a new run goes. Add one such as \`docs/changes/*/\`.`,
    );
  }
  return childOf(segments.slice(0, -1).join("/"), id);
}
