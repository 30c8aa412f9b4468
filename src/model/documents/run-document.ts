import type { Document } from "../../markdown/document";
import type { Field } from "../../markdown/field";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import type { FieldShape } from "../../protocol/definition";
import { Artifact } from "../artifact";
import type { DocumentsRun } from "./run";
import { asYaml, statementsOf } from "./statements";

/** How a scaffold marks what its author has to write. */
export const BLANK = "<describe ";

interface Blank {
  at: Place;
  text: string;
}

/** What is left of the scaffold, outside code, quotes and comments. */
export function blanksIn({ text, proseLines, path }: Document): Blank[] {
  return (text.includes(BLANK) ? proseLines : []).flatMap((line, index) => {
    const start = line.indexOf(BLANK);
    if (start < 0 || line[start - 1] === "`") return [];
    const at = { file: path, line: index + 1, column: start + 1 };
    return [{ at, text: line.slice(start, line.indexOf(">", start) + 1 || undefined) }];
  });
}

/** A file of a run that the protocol's `documents` describe. */
export class RunDocument<Owner extends DocumentsRun = DocumentsRun> extends Artifact<Owner> {
  #isDraft?: boolean;

  get blanks(): Blank[] {
    return blanksIn(this.doc);
  }

  /** By the protocol's `draft` condition or, with none, by a blank that is left from the scaffold. */
  get saysDraft(): boolean {
    const { draft } = this.run.protocol.definition;
    return draft ? this.holds(draft, this.doc.header) : this.blanks.length > 0;
  }

  /** Every place that gives a field, as a label, a table row or a heading. */
  statementsOf(name: string): Field[] {
    return statementsOf(this.doc, name, this.setAside);
  }

  /** A section whose labels are its own, and give no field of the document. */
  protected get setAside(): Section | undefined {
    return undefined;
  }

  protected override findField(shape: FieldShape, home: Section): Field | undefined {
    const own = home.field(shape.name);
    if (own && this.doc.frontmatter?.contains(own.at)) return asYaml(own);
    if (!shape.anywhere || !this.doc.vocabulary.loose) return super.findField(shape, home);
    return (home.level > 0 ? own : undefined) ?? this.statementsOf(shape.name)[0];
  }

  /** A document that later work rests on is no draft, whatever it says. */
  override get isDraft(): boolean {
    this.#isDraft ??= this.saysDraft && !this.run.isBuiltUpon(this.type);
    return this.#isDraft;
  }
}
