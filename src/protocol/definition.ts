import type { JournalDefinition } from "./journal";
import type { Relation } from "./relations";

/** The types of `rules/schemas/protocol.schema.json`, which describes each key. */
export interface ProtocolDefinition {
  id: string;
  title: string;
  extends?: string;
  model?: string;
  reading?: "strict" | "loose";
  runs?: string[];
  draft?: Condition;
  profiles?: Record<string, string[]>;
  shapes?: Record<string, Shape & { when?: Condition }>;
  documents: DocumentDefinition[];
  phrases?: Record<string, string[]>;
  data?: unknown;
  journal?: JournalDefinition;
  relations?: Relation[];
}

export interface Condition {
  capability?: string;
  field?: string;
  is?: string[];
}

export interface Shape {
  fields?: FieldShape[];
  sections?: SectionShape[];
}

export interface DocumentDefinition extends Shape {
  id: string;
  match: string;
  after?: string;
  title?: string;
  optional?: boolean;
  when?: Condition;
  include?: string[];
  traits?: string[];
  reads?: string[];
  owns?: string[];
}

interface Part {
  name: string;
  aliases?: string[];
  optional?: boolean;
  filled?: boolean;
  when?: Condition;
  severity?: "error" | "warning";
  help?: string;
}

export interface FieldShape extends Part {
  blank?: boolean;
  anywhere?: boolean;
  values?: string[];
}

export interface SectionShape extends Part, Shape {
  gate?: string;
}
