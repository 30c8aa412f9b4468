import type { LineEdit } from "../markdown/edits";
import type { Place } from "../markdown/place";
import type { Severity } from "../model/finding";

export interface Details {
  /** The allowed values, a line to paste or a command to run. */
  help?: string;
  /** Where this case is lighter than the rule's own severity. */
  severity?: Severity;
  /** Findings of one run that name the same cause are reported once. */
  cause?: string;
  /** A mechanical repair. It is dropped where the file is locked. */
  fix?: LineEdit[];
}

export type Report = (at: Place, message: string, details?: Details) => void;

// biome-ignore lint/suspicious/noExplicitAny: `InstanceType` accepts only constructors typed this way.
type Kind<Subject> = abstract new (...args: any[]) => Subject;

export interface Rule<Subject = object> {
  /** `<folder>/<file>`, which is also the name of its test and its doc page. */
  id: string;
  /** One sentence that says what holds when the rule passes. */
  summary: string;
  severity: "error" | "warning";
  /** The classes of the model that it checks, subclasses included. */
  appliesTo: Kind<Subject>[];
  /** A capability that the run must have. */
  needs?: string;
  /** In a draft that claims nothing, findings are `todo`, unless this is set. */
  evenInDrafts?: boolean;
  /** May throw `CannotCheck`, which is reported as such. */
  check(subject: Subject, report: Report): void;
}

export function defineRule<const Kinds extends Kind<object>[]>(
  rule: Omit<Rule<InstanceType<Kinds[number]>>, "appliesTo"> & { appliesTo: Kinds },
): Rule {
  return rule as Rule;
}
