import { nameKey } from "../markdown/names";
import { Vocabulary } from "../markdown/vocabulary";
import type { DocumentDefinition, FieldShape, ProtocolDefinition, SectionShape, Shape } from "./definition";
import { Phrases } from "./phrases";

/** A kind of document, with the shapes that it includes folded in. */
export class DocumentType {
  readonly id: string;
  readonly fields: FieldShape[] = [];
  readonly sections: SectionShape[] = [];
  #vocabulary?: Vocabulary;

  constructor(
    readonly definition: DocumentDefinition,
    private readonly protocol: ProtocolDefinition,
  ) {
    this.id = definition.id;
    this.fields.push(...(definition.fields ?? []));
    this.sections.push(...(definition.sections ?? []));
    for (const name of definition.include ?? []) {
      const { when, fields = [], sections = [] } = protocol.shapes?.[name] ?? {};
      const inherit = <T extends FieldShape | SectionShape>(part: T): T =>
        when ? { ...part, when: { ...when, ...part.when } } : part;
      this.fields.push(...fields.map(inherit));
      this.sections.push(...sections.map(inherit));
    }
  }

  get title(): string {
    return this.definition.title ?? this.id;
  }

  has(trait: string): boolean {
    return this.definition.traits?.includes(trait) ?? false;
  }

  get vocabulary(): Vocabulary {
    if (this.#vocabulary) return this.#vocabulary;
    const aliases = new Map<string, string[]>();
    const labels = new Map<string, Set<string>>();
    const namesOf = (part: FieldShape | SectionShape): string[] => [part.name, ...(part.aliases ?? [])];
    const learn = (titles: string[], { fields = [], sections = [] }: Shape, gate?: string): void => {
      const known = new Set([...fields.flatMap(namesOf), ...(gate ? [gate] : [])].map(nameKey));
      for (const title of titles) labels.set(nameKey(title), known);
      for (const { name, aliases: others } of [...fields, ...sections]) {
        if (others) aliases.set(nameKey(name), [...(aliases.get(nameKey(name)) ?? []), ...others]);
      }
      for (const section of sections) learn(namesOf(section), section, section.gate);
    };
    learn([""], this);
    this.#vocabulary = new Vocabulary(this.protocol.reading === "loose", aliases, labels);
    return this.#vocabulary;
  }
}

/** A validated protocol, ready to be asked questions. */
export class Protocol {
  readonly id: string;
  readonly types: DocumentType[];
  readonly #phrases = new Map<string, Phrases>();

  constructor(readonly definition: ProtocolDefinition) {
    this.id = definition.id;
    this.types = definition.documents.map((document) => new DocumentType(document, definition));
  }

  type(id: string): DocumentType {
    const type = this.types.find((candidate) => candidate.id === id);
    if (!type) throw new Error(`The protocol ${this.id} defines no document "${id}".`);
    return type;
  }

  phrases(name: string): Phrases {
    let phrases = this.#phrases.get(name);
    if (!phrases) {
      const list = this.definition.phrases?.[name];
      if (!list) throw new Error(`The protocol ${this.id} defines no phrases "${name}".`);
      phrases = new Phrases(list);
      this.#phrases.set(name, phrases);
    }
    return phrases;
  }
}
