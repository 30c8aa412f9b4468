import type { Finding } from "../finding";
import type { JournalEvent } from "./chain";
import type { Past } from "./past";
import type { Lookup } from "./paths";
import type { JournaledRun } from "./run";

/** What a flow can ask at one point of the journal. */
export interface Moment {
  run: JournaledRun;
  past: Past;
  /** The value at a path, as the YAML writes it: `task`, `$dispatch.model`, `$count.returns`. */
  get: Lookup;
}

export interface GuardContext extends Moment {
  event: JournalEvent;
  /** The guard's `with`, as a list. */
  with: string[];
  /**
   * Set only while the event is being recorded, which is the only time when the repository is as the event
   * found it. A guard that reads documents or git passes without it; its verdict is kept in the event.
   */
  recording?: { findings: Finding[] };
}

export interface Objection {
  message: string;
  help?: string;
  /** A warning does not refuse the step. */
  severity?: "error" | "warning";
}

export type Guard = (context: GuardContext) => Objection | undefined;

export interface FillContext extends Moment {
  /** The event so far, with the fields that were filled before this one. */
  event: JournalEvent;
  /** What the agent gave for this field. */
  given: unknown;
  /** The first value that the paths under `from` give. */
  source: unknown;
}

/** Gives a field's value, or `undefined` to leave it out. May throw a `UsageError` or a `Refusal`. */
export type Filler = (context: FillContext) => unknown;

/** What a protocol's model adds to the shared vocabulary. */
export interface JournalHooks {
  guards?: Record<string, Guard>;
  fillers?: Record<string, Filler>;
  /** Values that the YAML reads as `$fact.<name>`. They must follow from the journal alone. */
  facts?: Record<string, (moment: Moment) => unknown>;
  /** Takes out of a document what may change without voiding its approval. */
  textToHash?(path: string, text: string): string;
}
