import type { Document } from "../../markdown/document";
import type { Entry } from "../../markdown/entries";
import { Field } from "../../markdown/field";
import { mergeSections, type Section } from "../../markdown/section";

const isRule = (entry: Entry | undefined): boolean => /^(?=.*\|)(?=.*-)[\s|:-]+$/.test(entry?.text ?? "");

/** The entries that say something: no bare label, no table header and no row of empty cells. */
export function contentOf(entries: Entry[]): Entry[] {
  return entries.filter(
    ({ text, label }, index) =>
      /[^\s|]/.test(text) &&
      !(label && text.slice(label.valueOffset).trim() === "") &&
      !isRule(entries[index]) &&
      !isRule(entries[index + 1]),
  );
}

/** A heading as a label, with what stands under it as the value. */
export function asField(section: Section): Field {
  const { title, at, endLine } = section;
  const items = contentOf(section.entries);
  const code = items.length === 0 && section.hasCode ? section.source.trim() : "";
  return new Field(title, at, items[0]?.at ?? at, "", code, items, endLine);
}

/** In frontmatter, brackets make a list and `#` starts a comment. */
export function asYaml(field: Field): Field {
  const plain = field.value.replace(/\s+#\s.*$/, "").replace(/^\[(.+)\]$/, "$1");
  return plain === field.value ? field : new Field(field.label, field.at, field.valueAt, plain, plain);
}

/** The fields of a name anywhere in a file. A list under a label ends at the next heading. */
export function labelsIn({ body, headings }: Document, name: string): Field[] {
  return body.fields(name).map((field) => {
    const { label, at, valueAt, values, items } = field;
    const end = headings.find((heading) => heading.at.line > at.line)?.at.line ?? Infinity;
    if (field.endLine < end) return field;
    const inline = values.length > items.length ? (values[0] ?? "") : "";
    return new Field(
      label,
      at,
      valueAt,
      inline,
      inline,
      items.filter((item) => item.at.line < end),
      end - 1,
    );
  });
}

/** Each place that gives a field, the most deliberate first: the header, a heading, any label or table row. */
export function statementsOf(doc: Document, name: string, excluded?: Section): Field[] {
  const counts = ({ at }: Field | Section): boolean => !excluded?.contains(at);
  const inHeader = doc.header.fields(name).filter(counts);
  const section = mergeSections(doc.sectionsNamed(name).filter(counts));
  const [first] = section ? contentOf(section.entries) : [];
  // `## Phase` may open with `Phase: review`, and go on to other fields.
  const repeated = section?.fields(name).find(({ at }) => at.line === first?.at.line && first.label);
  return [
    ...inHeader,
    ...(section ? [repeated ?? asField(section)] : []),
    ...labelsIn(doc, name).filter((field) => counts(field) && !doc.header.contains(field.at)),
  ];
}
