import type { Field } from "../../markdown/field";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import type { ItemSource, ReferenceSource, Relation } from "../../protocol/relations";
import type { Artifact } from "../artifact";
import type { Scope } from "../scope";
import { idKey, type Mention } from "./ids";
import { type Item, itemsIn, tableRows } from "./items";

export interface Passage {
  at: Place;
  text: string;
}

export function passagesOf(field: Field | undefined): Passage[] {
  if (!field) return [];
  const inline = field.values.length > field.items.length ? field.values.slice(0, 1) : [];
  return [...inline.map((text) => ({ at: field.valueAt, text })), ...field.items];
}

/** The form of an id, such as `REQ-#`, as a pattern. */
function patternOf(form: string): string {
  const body = form
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/[ _-]+/g, "[ _-]?")
    .replace(/#$/, "\\d+(?:\\.\\d+)*")
    .replace(/#+/g, "\\d+");
  return `(?<![A-Za-z0-9])${body}(?![A-Za-z0-9])`;
}

/** One entry of a protocol's `relations`, applied to the files of one run. */
export class DeclaredRelation {
  #items?: Item[];

  constructor(
    readonly scope: Scope,
    readonly definition: Relation,
  ) {}

  /** What each of its findings carries. */
  details(help: string): { help: string; severity?: "error" | "warning" } {
    return { help: this.definition.help ?? help, severity: this.definition.severity };
  }

  documents(id: string | undefined): Artifact[] {
    return this.scope.artifacts.filter(({ type }) => type.id === id);
  }

  #sections(source: ItemSource | ReferenceSource | undefined): Section[] {
    const name = source?.section;
    return this.documents(source?.document).flatMap(({ doc }) =>
      name ? (doc.section(name) ?? []) : doc.body,
    );
  }

  get items(): Item[] {
    const source = this.definition.items;
    const start = new RegExp(`^${patternOf(source?.id ?? "#")}`, "i");
    this.#items ??= this.#sections(source).flatMap((section) =>
      itemsIn(section, (title) => start.exec(title)?.[0]),
    );
    return this.#items;
  }

  /** The text that `from` points at. */
  get passages(): Passage[] {
    const { from } = this.definition;
    const name = from?.field;
    return this.#sections(from).flatMap((section) => {
      if (name === undefined) return section.entries;
      const rows = [...section.rows, ...tableRows(section)];
      return [...section.fields(name), ...rows.map((row) => row.field(name))].flatMap(passagesOf);
    });
  }

  mentionsIn(passages: Passage[]): Mention[] {
    const pattern = new RegExp(patternOf(this.definition.items?.id ?? "#"), "gi");
    return passages.flatMap(({ at, text }) => [...text.matchAll(pattern)].map(([id]) => ({ id, at })));
  }

  /** For each item, the items that its `dependsOn` field names. */
  get dependencies(): Map<Item, Item[]> {
    const { dependsOn } = this.definition;
    const byId = new Map(this.items.toReversed().map((item) => [idKey(item.id), item]));
    const named = (item: Item): Mention[] =>
      this.mentionsIn(dependsOn ? passagesOf(item.field(dependsOn)) : []);
    return new Map(
      this.items.map((item) => [item, named(item).flatMap(({ id }) => byId.get(idKey(id)) ?? [])]),
    );
  }
}

export function declared(scope: Scope, check: Relation["check"]): DeclaredRelation[] {
  const { relations = [] } = scope.protocol.definition;
  return relations.filter((one) => one.check === check).map((one) => new DeclaredRelation(scope, one));
}
