import type { Document } from "../markdown/document";
import type { Field } from "../markdown/field";
import { type Place, startOf } from "../markdown/place";
import type { Section } from "../markdown/section";
import type { Condition, FieldShape, SectionShape } from "../protocol/definition";
import type { DocumentType } from "../protocol/protocol";
import { nameOf } from "../snapshot/snapshot";
import type { Scope } from "./scope";

/** A section that the protocol describes, and what the file has for it. */
export interface SectionSlot {
  shape: SectionShape;
  parent?: Section;
  section?: Section;
}

/** A field that the protocol describes, and what the file has for it. */
export interface FieldSlot {
  shape: FieldShape;
  /** The section, or the header, where it belongs. */
  home: Section;
  field?: Field;
}

/** A Markdown file of a kind that the protocol describes. */
export class Artifact<Owner extends Scope = Scope> {
  readonly path: string;
  #sectionSlots?: SectionSlot[];
  #fieldSlots?: FieldSlot[];

  constructor(
    readonly run: Owner,
    readonly type: DocumentType,
    readonly doc: Document,
  ) {
    this.path = doc.path;
  }

  get name(): string {
    return nameOf(this.path);
  }

  get at(): Place {
    return startOf(this.path);
  }

  /** A draft that claims nothing yet. What it lacks is `todo`. */
  get isDraft(): boolean {
    return false;
  }

  /** Its author may no longer edit it, so no fix is offered. */
  get isFrozen(): boolean {
    return false;
  }

  can(capability: string): boolean {
    return this.run.can(capability);
  }

  holds({ capability, field, is = [] }: Condition = {}, near?: Section): boolean {
    if (capability !== undefined && !this.can(capability)) return false;
    return (
      field === undefined || (near?.field(field) ?? this.doc.body.field(field))?.choice(is) !== undefined
    );
  }

  /** The sections that apply to this file. Those inside a missing section are left out. */
  get sectionSlots(): SectionSlot[] {
    this.#sectionSlots ??= this.#fillSections(this.type.sections, undefined, []);
    return this.#sectionSlots;
  }

  #fillSections(shapes: SectionShape[], parent: Section | undefined, slots: SectionSlot[]): SectionSlot[] {
    for (const shape of shapes) {
      if (shape.when && !this.holds(shape.when, parent)) continue;
      const section = parent ? parent.subsection(shape.name) : this.doc.section(shape.name);
      slots.push({ shape, parent, section });
      if (section && shape.sections) this.#fillSections(shape.sections, section, slots);
    }
    return slots;
  }

  /** The fields that apply to this file. Those inside a missing section are left out. */
  get fieldSlots(): FieldSlot[] {
    if (this.#fieldSlots) return this.#fieldSlots;
    const slots: FieldSlot[] = [];
    const fill = (shapes: FieldShape[], home: Section): void => {
      for (const shape of shapes) {
        if (!shape.when || this.holds(shape.when, home))
          slots.push({ shape, home, field: this.findField(shape, home) });
      }
    };
    fill(this.type.fields, this.doc.header);
    for (const { shape, section } of this.sectionSlots)
      if (section && shape.fields) fill(shape.fields, section);
    this.#fieldSlots = slots;
    return slots;
  }

  protected findField({ name, anywhere }: FieldShape, home: Section): Field | undefined {
    return home.field(name) ?? (anywhere ? this.doc.body.field(name) : undefined);
  }

  /** A section that the protocol describes and that applies here. */
  section(name: string): Section | undefined {
    for (const slot of this.sectionSlots) if (slot.shape.name === name) return slot.section;
    return undefined;
  }

  /** A field that the protocol describes and that applies here, wherever it belongs. */
  field(name: string): Field | undefined {
    return this.fieldSlots.find(({ shape }) => shape.name === name)?.field;
  }

  /** The same field's value, as one of the values that the protocol allows. */
  choice(name: string): string | undefined {
    const slot = this.fieldSlots.find(({ shape }) => shape.name === name);
    return slot?.field?.choice(slot.shape.values ?? []);
  }
}
