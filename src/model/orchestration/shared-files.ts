import type { Protocol } from "../../protocol/protocol";
import { Artifact } from "../artifact";
import type { Project } from "../project";
import { Scope } from "../scope";
import { type Catalog, catalogOf } from "./catalog";
import { dataOf } from "./data";
import { Adr, type Owner, UiSpec, WorkDocument } from "./documents";
import { stemOf } from "./names";

export class AgentDefinition extends Artifact {}

/** A task file whose name fits no plan. */
export class StrayTask extends Artifact<SharedFiles> {}

/** The specialists' definitions, and the documents that no run has taken up yet. */
export class SharedFiles extends Scope implements Owner {
  readonly catalog: Catalog;

  constructor(project: Project, protocol: Protocol) {
    super(project, protocol);
    const catalog = catalogOf(project, protocol);
    this.catalog = catalog;
    const taken = new Set([...catalog.runs.values()].flatMap((members) => Object.values(members).flat()));
    for (const [kind, Kind] of [
      ["prd", WorkDocument],
      ["ui-spec", UiSpec],
      ["adr", Adr],
    ] as const) {
      for (const path of catalog.filesOf(kind)) {
        if (!taken.has(path) && catalog.isNamedAs(kind, path)) this.add(path, protocol.type(kind), Kind);
      }
    }
    for (const path of catalog.strayTasks) this.add(path, protocol.type("task"), StrayTask);
    for (const path of catalog.filesOf("agent")) {
      if (dataOf(protocol).agents.includes(stemOf(path)))
        this.add(path, protocol.type("agent"), AgentDefinition);
    }
  }

  isBuiltUpon(): boolean {
    return false;
  }
}
