import type { Field } from "../../markdown/field";
import type { Section } from "../../markdown/section";
import type { Artifact } from "../artifact";

export interface Gate {
  label: string;
  /** The title of its section. */
  title: string;
  section?: Section;
  /** The line that decides: the last verdict in its section or, with none there, in the file. */
  field?: Field;
  value?: "PASS" | "FAIL";
}

const VERDICTS = ["PASS", "FAIL"] as const;

/** `Coverage: 94% of lines` is prose, and `Audit: PASS / FAIL` is a verdict that was never given. */
const looksLikeVerdict = (field: Field): boolean => /^\W*(?:pass|fail)/i.test(field.value) || field.isEmpty;

export function readGates(artifact: Artifact): Gate[] {
  return artifact.sectionSlots.flatMap(({ shape: { gate: label, name: title }, section }) => {
    if (label === undefined) return [];
    const own = section?.fields(label) ?? [];
    const field =
      own.findLast(looksLikeVerdict) ??
      own.at(-1) ??
      artifact.doc.body.fields(label).findLast(looksLikeVerdict);
    return { label, title, section, field, value: field?.choice(VERDICTS) };
  });
}
