import type { SchemaProblem } from "./schemas.lazy";

/** The types of `rules/schemas/relations.schema.json`, which describes each key. */
export interface Relation {
  check: "unique-ids" | "references" | "no-cycle" | "write-scopes" | "commit-order";
  items?: ItemSource;
  from?: ReferenceSource;
  every?: boolean;
  dependsOn?: string;
  files?: string;
  documents?: string[];
  severity?: "error" | "warning";
  help?: string;
}

export interface ItemSource {
  document: string;
  section?: string;
  id: string;
}

export interface ReferenceSource {
  document: string;
  section?: string;
  field?: string;
}

type Key = keyof Relation;

const KEYS: Record<Relation["check"], { needs: Key[]; takes?: Key[] }> = {
  "unique-ids": { needs: ["items"] },
  references: { needs: ["from"], takes: ["items", "every"] },
  "no-cycle": { needs: ["items", "dependsOn"] },
  "write-scopes": { needs: ["items", "files"], takes: ["dependsOn"] },
  "commit-order": { needs: ["documents"] },
};

function mistakesIn(relation: Relation, documentIds: string[]): SchemaProblem[] {
  const { check, items, from, documents = [], every } = relation;
  const { needs, takes = [] } = KEYS[check];
  const allowed: string[] = ["check", ...needs, ...takes, "severity", "help"];
  const named: [string[], string | undefined][] = [
    [["items", "document"], items?.document],
    [["from", "document"], from?.document],
    ...documents.map((id, index): [string[], string] => [["documents", `${index}`], id]),
  ];
  const mistakes: SchemaProblem[] = [];
  const add = (path: string[], message: string): number => mistakes.push({ path, message });
  for (const key of Object.keys(relation)) {
    if (!allowed.includes(key))
      add([key], `\`${check}\` takes no \`${key}\`; its keys are ${allowed.join(", ")}.`);
  }
  for (const key of every ? [...needs, "items" as const] : needs) {
    if (relation[key] === undefined) add([], `This \`${check}\` lacks \`${key}\`.`);
  }
  if (items && !items.id.includes("#")) {
    add(["items", "id"], `\`${items.id}\` has no \`#\` for the number; expected a form such as "REQ-#".`);
  }
  for (const [path, id] of named) {
    if (id === undefined || documentIds.includes(id)) continue;
    add(path, `There is no document \`${id}\`; expected one of ${documentIds.join(", ")}.`);
  }
  return mistakes;
}

/** What the schema cannot see: keys that do not fit their check, and documents that do not exist. */
export function relationMistakes(definition: {
  documents: { id: string }[];
  relations?: Relation[];
}): SchemaProblem[] {
  const documentIds = definition.documents.map(({ id }) => id);
  return (definition.relations ?? []).flatMap((relation, index) =>
    mistakesIn(relation, documentIds).map(({ path, message }) => ({
      path: ["relations", `${index}`, ...path],
      message,
    })),
  );
}
