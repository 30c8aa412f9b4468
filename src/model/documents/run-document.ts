import { Artifact } from "../artifact";
import type { DocumentsRun } from "./run";

/** How a scaffold marks what its author has to write. */
const BLANK = "<describe ";

/** A file of a run that the protocol's `documents` describe. */
export class RunDocument<Owner extends DocumentsRun = DocumentsRun> extends Artifact<Owner> {
  #isDraft?: boolean;

  /** By the protocol's `draft` condition or, with none, by a blank that is left from the scaffold. */
  get saysDraft(): boolean {
    const { draft } = this.run.protocol.definition;
    return draft ? this.holds(draft, this.doc.header) : this.doc.body.text.includes(BLANK);
  }

  /** A document that later work rests on is no draft, whatever it says. */
  override get isDraft(): boolean {
    this.#isDraft ??= this.saysDraft && !this.run.isBuiltUpon(this.type);
    return this.#isDraft;
  }
}
