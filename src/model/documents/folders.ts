import type { Protocol } from "../../protocol/protocol";
import { findPaths } from "../../snapshot/patterns.lazy";
import { childOf } from "../../snapshot/snapshot";
import { journaledRunIds } from "../journal/files";
import type { Project } from "../project";
import { Refusal, RUNS_FOLDER, type RunRef } from "../run";

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const segmentsOf = (pattern: string): string[] =>
  pattern.split("/").filter((segment) => segment !== "" && segment !== ".");

export function refTo(protocol: Protocol, id: string, folder: string): RunRef {
  return { id, protocol, paths: [...new Set([folder, `${RUNS_FOLDER}/${id}`])] };
}

/** The folders that `runs` matches. An id is the path from the first wildcard on, with `-` for `/`. */
export function discoverFolders(project: Project, protocol: Protocol): RunRef[] {
  const { snapshot } = project;
  const refs = new Map<string, RunRef>();
  for (const segments of (protocol.definition.runs ?? []).map(segmentsOf)) {
    for (const folder of findPaths(snapshot, [`${segments.join("/")}/`])) {
      const own = folder.split("/").slice(segments.findIndex(isGlob));
      if (refs.has(folder) || own.some((name) => name.startsWith("."))) continue;
      refs.set(folder, refTo(protocol, own.join("-"), folder));
    }
  }
  const ids = new Set([...refs.values()].map(({ id }) => id));
  const parent = parentOfNew(protocol) ?? RUNS_FOLDER;
  const journalOnly = protocol.definition.journal
    ? journaledRunIds(project, protocol).filter((id) => !ids.has(id))
    : [];
  return [...refs.values(), ...journalOnly.map((id) => refTo(protocol, id, childOf(parent, id)))];
}

/** New runs go under the first glob of `runs` whose only wildcard is its last name. */
function parentOfNew({ definition }: Protocol): string | undefined {
  return (definition.runs ?? [])
    .map(segmentsOf)
    .find((parts) => parts.at(-1) === "*" && !parts.slice(0, -1).some(isGlob))
    ?.slice(0, -1)
    .join("/");
}

export function folderForNew(protocol: Protocol, id: string): string {
  const parent = parentOfNew(protocol);
  if (parent !== undefined) return childOf(parent, id);
  throw new Refusal(
    `No glob under \`runs\` of the protocol ${protocol.id} says where a new run goes. Add one such as \`docs/changes/*/\`.`,
  );
}
