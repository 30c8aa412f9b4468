import type { Protocol } from "../../protocol/protocol";
import { filesUnder, nameOf, type Snapshot } from "../../snapshot/snapshot";
import { Artifact } from "../artifact";
import type { Project } from "../project";
import { Scope } from "../scope";

export const MEMORY_FOLDER = ".recursive/memory";
export const MEMORY_INDEX = `${MEMORY_FOLDER}/MEMORY.md`;
export const SKILL_MEMORY = `${MEMORY_FOLDER}/skills/SKILLS.md`;

/** Every memory document but the two indexes. */
export function memoryDocuments(
  snapshot: Snapshot,
  wanted: (path: string) => boolean = () => true,
): string[] {
  const isIndex = (path: string): boolean => [MEMORY_INDEX, SKILL_MEMORY].map(nameOf).includes(nameOf(path));
  const paths = filesUnder(snapshot, MEMORY_FOLDER).filter((path) => path.endsWith(".md") && !isIndex(path));
  if (paths.some(wanted)) snapshot.preload?.(paths);
  return paths.filter(wanted);
}

/** What all recursive-mode runs share: the memory documents and the routing policy. */
export class SharedFiles extends Scope {
  constructor(project: Project, protocol: Protocol) {
    super(project, protocol);
    for (const path of memoryDocuments(this.snapshot)) this.add(path, protocol.type("memory"), Artifact);
  }
}
