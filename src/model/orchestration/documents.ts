import type { Document } from "../../markdown/document";
import { choiceOf } from "../../markdown/values";
import type { Protocol } from "../../protocol/protocol";
import { Artifact } from "../artifact";
import { blanksIn } from "../documents/run-document";
import type { Passage } from "../relations/declared";
import type { Scope } from "../scope";
import type { Catalog } from "./catalog";
import { dataOf, type Kind } from "./data";
import type { Link } from "./links";
import type { OrchestrationRun } from "./run";

export interface Owner extends Scope {
  readonly catalog: Catalog;
  /** Whether later work rests on a document, so that it can no longer be a draft. */
  isBuiltUpon(document: WorkDocument): boolean;
}

/** A PRD, UI Spec, ADR, design, plan or task file. */
export class WorkDocument<Home extends Owner = Owner> extends Artifact<Home> {
  #isDraft?: boolean;

  get kind(): Kind {
    return this.type.id as Kind;
  }

  override get isDraft(): boolean {
    this.#isDraft ??= blanksIn(this.doc).length > 0 && !this.run.isBuiltUpon(this);
    return this.#isDraft;
  }
}

export class UiSpec extends WorkDocument {}

/** An ADR's status as written, and as one of the allowed values. It stands under a heading or after a label. */
export function statusIn(protocol: Protocol, doc: Document): (Passage & { value?: string }) | undefined {
  const section = doc.section("Status");
  const field = (section ?? doc.header).field("Status") ?? (section ? undefined : doc.body.field("Status"));
  const inTitle = section && /[:：]\s*(.+)/.exec(section.title)?.[1];
  const line = field
    ? { text: field.value, at: field.valueAt }
    : inTitle
      ? { text: inTitle, at: section.at }
      : section?.entries[0];
  if (!line) return undefined;
  const statuses = Object.entries(dataOf(protocol).adrStatuses);
  // `Superseded by ADR-0007` and `Accepted on 2026-03-01` go on without punctuation.
  const text = line.text.replace(/\s+(?:by|on|in|as of|with|\d{4}-).*/s, "");
  const value = statuses.find(([name, others]) => choiceOf(text, [name, ...others]))?.[0];
  return { text: line.text, at: line.at, value };
}

export class Adr extends WorkDocument {
  get status(): (Passage & { value?: string }) | undefined {
    return statusIn(this.run.protocol, this.doc);
  }
}

export class Design extends WorkDocument<OrchestrationRun> {
  get links(): Link[] {
    return this.run.catalog.linksOf(this.path, "design");
  }

  /** The lane that its name or else its title speaks of, if it speaks of one only. */
  get layer(): string | undefined {
    const { protocol } = this.run;
    const lanes = Object.keys(dataOf(protocol).lanes);
    const named = lanes.filter((lane) => this.name.includes(lane));
    const found =
      named.length > 0
        ? named
        : lanes.filter((lane) => protocol.phrases(lane).occurIn(this.doc.title?.title ?? ""));
    return found.length === 1 ? found[0] : undefined;
  }
}
