import { Document } from "../../markdown/document";
import type { Condition, FieldShape, SectionShape, Shape } from "../../protocol/definition";
import type { DocumentType, Protocol } from "../../protocol/protocol";

const isAsked = ({ optional, when }: FieldShape | SectionShape): boolean => !optional && !when;

function fieldLine({ name, values, blank }: FieldShape, draft: Condition | undefined): string {
  if (draft?.field === name && draft.is?.[0]) return `- ${name}: ${draft.is[0]}`;
  if (blank) return `- ${name}:`;
  return `- ${name}: <describe ${values ? `as one of ${values.join(", ")}` : name}>`;
}

function blocksOf({ fields = [], sections = [] }: Shape, level: number, draft?: Condition): string[] {
  const isWritten = (field: FieldShape): boolean => isAsked(field) || field.name === draft?.field;
  const lines = fields.filter(isWritten).map((field) => fieldLine(field, draft));
  const parts = sections.filter(isAsked).flatMap((section) => {
    const inner = blocksOf(section, level + 1);
    if (section.gate) inner.unshift(`${section.gate}: <describe as one of PASS, FAIL>`);
    return [
      `${"#".repeat(level)} ${section.name}`,
      ...(inner.length > 0 ? inner : [`<describe ${section.name}>`]),
    ];
  });
  return lines.length > 0 ? [lines.join("\n"), ...parts] : parts;
}

/** A template with a blank for everything that a document of this type must hold. */
export function skeletonOf({ definition: { draft } }: Protocol, type: DocumentType): string {
  const lacksStatus = draft?.field !== undefined && !type.fields.some(({ name }) => name === draft.field);
  const fields = lacksStatus ? [{ name: draft.field ?? "" }, ...type.fields] : type.fields;
  const blocks = blocksOf({ fields, sections: type.sections }, 2, draft);
  const body = blocks.length > 0 ? blocks : [`<describe ${type.title}>`];
  return `${[`# ${type.title}: {{id}}`, ...body].join("\n\n")}\n`;
}

/** A template with blanks added for the fields and sections that a team's extension requires. */
export function withRequiredParts(template: string, type: DocumentType): string {
  const doc = new Document(type.id, template, type.vocabulary);
  const fields = type.fields.filter(
    (field) => isAsked(field) && !doc.field(field.name) && !doc.section(field.name),
  );
  const sections = type.sections.filter(({ name }) => !doc.section(name));
  const header = blocksOf({ fields }, 2).map((block) => `\n\n${block}`);
  const withFields = template.replace(/^# .*$/m, (title) => title + header.join(""));
  return [withFields, ...blocksOf({ sections }, 2).map((block) => `${block}\n`)].join("\n");
}
