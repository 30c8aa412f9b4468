import { nearest } from "../../markdown/names";
import type { Section } from "../../markdown/section";
import { Artifact, type FieldSlot } from "../../model/artifact";
import { listOf, quote } from "../../model/wording";
import type { FieldShape } from "../../protocol/definition";
import { defineRule, type Report } from "../rule";

const LISTED_ONE_BY_ONE = 2;

const lineFor = ({ name, values }: FieldShape): string =>
  `${name}: ${values ? `<${values.join(" | ")}>` : "<value>"}`;

function placeName(home: Section, shapes: FieldShape[]): string {
  if (home.level > 0) return quote(home.title);
  return home.document.vocabulary.loose && shapes.some(({ anywhere }) => anywhere)
    ? "This file"
    : "The header";
}

function checkValue({ shape, field }: FieldSlot, report: Report): void {
  if (!field) return;
  const { name, values, severity } = shape;
  const help = shape.help ?? (values ? `Write ${listOf(values, "or")}.` : undefined);
  const cause = `unfilled ${field.at.file}:${field.at.line}`;
  if (values && !field.isBlank && !field.isPlaceholder && field.choice(values) === undefined) {
    report(field.valueAt, `${quote(name)} is ${quote(field.value)}; expected ${listOf(values, "or")}.`, {
      help: shape.help,
      severity,
    });
  } else if (shape.optional) return;
  else if (field.isPlaceholder) {
    const at = field.items[0]?.at ?? field.valueAt;
    report(at, `${quote(name)} is still the placeholder ${quote(field.value)}.`, {
      help,
      severity,
      cause: `unfilled ${at.file}:${at.line}`,
    });
  } else if (field.isBlank && !shape.blank) {
    const fill = shape.filled ? "Fill it in." : "Fill it in, or write `none`.";
    report(field.at, `${quote(name)} has no value.`, { help: help ?? fill, severity, cause });
  } else if (shape.filled && field.isEmpty) {
    report(field.valueAt, `${quote(name)} is ${quote(field.value)}, and it needs a real value.`, {
      help,
      severity,
      cause,
    });
  }
}

/** Reports a label that nearly matches, and tells whether there was one. */
function checkNearMiss(artifact: Artifact, { shape, home }: FieldSlot, report: Report): boolean {
  const known = artifact.doc.vocabulary.labelsIn(home.title);
  const free = home.entries.filter(({ label }) => label && !known.has(label.key));
  const near = nearest(shape.name, free, ({ label }) => label?.name ?? "");
  if (!near?.label) return false;
  const { line } = near.at;
  const written = near.label.name;
  report(near.at, `The label ${quote(written)} should be ${quote(shape.name)}.`, {
    severity: shape.severity,
    fix: [{ line, remove: 1, insert: [(artifact.doc.lines[line - 1] ?? "").replace(written, shape.name)] }],
  });
  return true;
}

export default defineRule({
  id: "structure/fields",
  summary: "A document has the fields that its protocol requires, with allowed values.",
  severity: "error",
  appliesTo: [Artifact],
  check(artifact, report) {
    const missing = new Map<Section, FieldShape[]>();
    for (const slot of artifact.fieldSlots) {
      checkValue(slot, report);
      if (slot.field || slot.shape.optional || checkNearMiss(artifact, slot, report)) continue;
      missing.set(slot.home, [...(missing.get(slot.home) ?? []), slot.shape]);
    }
    for (const [home, shapes] of missing) {
      if (artifact.doc.unclosed.some(({ at }) => home.contains(at))) continue;
      const serious = shapes.filter(({ severity }) => severity !== "warning");
      const together = serious.length > LISTED_ONE_BY_ONE ? serious : [];
      if (together.length > 0) {
        report(home.at, `${placeName(home, together)} lacks ${listOf(together.map(({ name }) => name))}.`, {
          help: `Add ${listOf(together.map(lineFor))}.`,
        });
      }
      for (const shape of shapes.filter((one) => !together.includes(one))) {
        report(home.at, `${placeName(home, [shape])} lacks ${quote(shape.name)}.`, {
          help: `Add the line ${quote(lineFor(shape))}.${shape.help ? ` ${shape.help}` : ""}`,
          severity: shape.severity,
        });
      }
    }
  },
});
