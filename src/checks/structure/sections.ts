import { bareKey, nameKey, nearest } from "../../markdown/names";
import type { Section } from "../../markdown/section";
import { isPlaceholder } from "../../markdown/values";
import { Artifact, type SectionSlot } from "../../model/artifact";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

const LISTED_ONE_BY_ONE = 2;

const headingFor = ({ shape, parent }: SectionSlot): string =>
  `${"#".repeat((parent?.level ?? 1) + 1)} ${shape.name}`;

/** A heading that the protocol has no use for, and that looks like the missing one. */
function nearMiss(artifact: Artifact, { shape, parent }: SectionSlot): Section | undefined {
  const taken = new Set(artifact.sectionSlots.map(({ section }) => section?.at.line));
  const free = (parent?.subsections ?? artifact.doc.headings).filter(({ at }) => !taken.has(at.line));
  const isAtItsLevel = ({ level, title }: Section): boolean =>
    level === 2 || parent !== undefined || nameKey(title) === nameKey(shape.name);
  const candidates = free.filter(isAtItsLevel);
  return (
    candidates.find(({ title }) => bareKey(title) === bareKey(shape.name)) ??
    nearest(shape.name, candidates, ({ title }) => title)
  );
}

export default defineRule({
  id: "structure/sections",
  summary: "A document has the sections that its protocol requires, and they are filled.",
  severity: "error",
  appliesTo: [Artifact],
  check(artifact, report) {
    const missing: SectionSlot[] = [];
    for (const slot of artifact.sectionSlots) {
      const { shape, section } = slot;
      const { name, help, severity } = shape;
      if (shape.optional) continue;
      if (section) {
        const cause = `empty ${artifact.path} ${name}`;
        const unfilled = section.isBlank ? undefined : shape.filled && section.isEmpty && section.entries[0];
        if (unfilled && isPlaceholder(unfilled.text)) {
          report(unfilled.at, `${quote(name)} holds only a placeholder.`, {
            help,
            severity,
            cause: `unfilled ${artifact.path}:${unfilled.at.line}`,
          });
        } else if (unfilled || (shape.filled && section.isBlank)) {
          report(section.at, `${quote(name)} says nothing, and this section has to be filled.`, {
            help,
            severity,
            cause,
          });
        } else if (section.isBlank && !shape.gate && !shape.fields) {
          report(section.at, `${quote(name)} is empty.`, {
            help: help ?? "Fill it in, or write `none`.",
            severity: "warning",
            cause,
          });
        }
        continue;
      }
      const near = nearMiss(artifact, slot);
      if (!near) missing.push(slot);
      else {
        report(
          near.at,
          `The heading ${quote(artifact.doc.lines[near.at.line - 1] ?? "")} should be ${quote(headingFor(slot))}.`,
          {
            severity,
            fix: [{ line: near.at.line, remove: 1, insert: [headingFor(slot)] }],
          },
        );
      }
    }

    // What an open fence has swallowed is not missing.
    if (artifact.doc.unclosed.length > 0) return;
    const serious = missing.filter(({ shape }) => shape.severity !== "warning");
    const together = serious.length > LISTED_ONE_BY_ONE ? serious : [];
    if (together.length > 0) {
      report(
        artifact.at,
        `${together.length} sections are missing: ${listOf(together.map(headingFor), "and", 30)}.`,
        {
          help: "Add each heading with its content. If the file was cut off, restore it.",
        },
      );
    }
    for (const slot of missing.filter((one) => !together.includes(one))) {
      const { shape, parent } = slot;
      const gateLine = shape.gate ? `, ending in \`${shape.gate}: PASS\` or \`${shape.gate}: FAIL\`` : "";
      report(parent?.at ?? artifact.at, `The section ${quote(shape.name)} is missing.`, {
        help: shape.help ?? `Add ${quote(headingFor(slot))} with its content${gateLine}.`,
        severity: shape.severity,
      });
    }
  },
});
