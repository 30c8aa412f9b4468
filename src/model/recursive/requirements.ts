import type { Document } from "../../markdown/document";
import type { Place } from "../../markdown/place";

export interface Requirement {
  id: string;
  at: Place;
}

const HEADING = /^[\s`*_[]*(?:requirement\s+[`*_]*)?(R\d+)(?![\w.]\w|\w)/i;
// In a list or paragraph, the ids are set off from what follows; "R2 depends on R1" is only a mention.
const LEADING_IDS = /^[|\s`*_[]*R\d+(?:[`*_\]]*\s?(?:,|、|and|-|–)\s?[`*_[]*R\d+)*(?!\w)/;
const SET_OFF = /^[`*_\]]*\s*(?:[:：|｜)(（—–]|[-.]\s|$)|^(?:\*\*|__|\])|^`?\s+[A-Z\u4e00-\u9fff]/;

function idsDefinedBy(text: string): string[] {
  const lead = LEADING_IDS.exec(text)?.[0];
  if (lead === undefined || !SET_OFF.test(text.slice(lead.length))) return [];
  return [...lead.matchAll(MENTION)].flatMap(([, , from, to = from]) =>
    Array.from(
      { length: Math.min(Number(to) - Number(from) + 1, 1000) },
      (_, index) => `R${Number(from) + index}`,
    ),
  );
}

/** The ids that the Requirements section defines: by its headings or, with none, by its items. */
export function definedRequirements(doc: Document): Requirement[] {
  const section = doc.section("Requirements");
  if (!section) return [];
  const headed = section.subsections.flatMap(({ title, at }) => {
    const id = HEADING.exec(title)?.[1]?.toUpperCase();
    return id ? [{ id, at }] : [];
  });
  const firstHeading = headed[0]?.at.line ?? Infinity;
  const listed = section.entries.flatMap(({ text, at, indent }) => {
    const ids = indent < 2 && at.line < firstHeading ? idsDefinedBy(text) : [];
    return ids.filter((id) => !headed.some((one) => one.id === id)).map((id) => ({ id, at }));
  });
  return [...listed, ...headed];
}

const MENTION =
  /(?<![A-Za-z0-9])(R|SRC-)(\d{1,6})(?![A-Za-z0-9])(?:[`*]*\s?(?:-|–|—|\.\.|~|to|through|至|到)\s?[`*]*\1(\d{1,6})\b)?/g;

/** A test for whether a text names an id, alone or inside a range such as `R1-R4`. */
export function idsNamedIn(text: string): (id: string) => boolean {
  const single = new Set<string>();
  const ranges: { prefix: string; from: number; to: number }[] = [];
  for (const [, prefix = "", from, to] of text.matchAll(MENTION)) {
    single.add(prefix + Number(from));
    if (to) ranges.push({ prefix, from: Number(from), to: Number(to) });
  }
  return (id) => {
    const [, prefix = "", digits] = /^(\D+)(\d+)$/.exec(id) ?? [];
    const number = Number(digits);
    return (
      single.has(prefix + number) ||
      ranges.some((r) => r.prefix === prefix && r.from <= number && number <= r.to)
    );
  };
}

export function namesAnyRequirement(text: string): boolean {
  return text.search(MENTION) >= 0;
}
