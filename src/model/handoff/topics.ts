import type { Place } from "../../markdown/place";
import { isEmptyValue } from "../../markdown/values";
import type { Phrases } from "../../protocol/phrases";
import { asField, labelsIn } from "../documents/statements";
import { phrasesOf, type Topic } from "./data";
import type { TaskDocument } from "./task-document";

/** How far a document falls short of a topic, with the nearest thing that it has. */
export type Gap = { kind: "absent" } | { kind: "empty" | "mentioned"; at: Place; text: string };

type Statement = { at: Place; text: string; isFilled: boolean };

/** The headings, labels, table columns and two-column rows that are named after one of the phrases. */
function statementsAbout({ doc }: TaskDocument, phrases: Phrases): Statement[] {
  const { body } = doc;
  if (!phrases.occurIn(body.text)) return [];
  // `none` is an answer, but a blank from the template is not.
  const headings = doc.headings
    .filter(({ level, title }) => (level > 1 || doc.title?.title !== title) && phrases.occurIn(title))
    .map((section) => ({ at: section.at, text: section.title, field: asField(section) }));
  const labels = [...new Set(body.entries.flatMap(({ label }) => label?.name ?? []))]
    .filter((name) => phrases.occurIn(name))
    .flatMap((name) => labelsIn(doc, name))
    .map((field) => ({ at: field.at, text: field.label, field }));
  const bold = body.entries.flatMap(({ at, text }, index) => {
    const next = body.entries[index + 1];
    const title = /^\*\*([^*]{1,60})\*\*(?:$| )/.exec(text);
    const isFilled = text.length > (title?.[0].length ?? 0) || next?.bullet === true;
    return title?.[1] && phrases.occurIn(title[1]) ? [{ at, text: title[1], isFilled }] : [];
  });
  const stated = [...headings, ...labels].map(({ at, text, field }) => ({
    at,
    text,
    isFilled: !field.isBlank && !field.isPlaceholder,
  }));
  if (stated.some(({ isFilled }) => isFilled)) return stated;
  const cells = body.tables.flatMap(({ header, rows }) => [
    ...header.map((cell, column) => ({
      ...cell,
      isFilled: rows.some((row) => !isEmptyValue(row[column]?.text ?? "")),
    })),
    ...(header.length === 2 ? rows : []).flatMap(([label, value]) =>
      label && label.text.length < 30 ? [{ ...label, isFilled: !isEmptyValue(value?.text ?? "") }] : [],
    ),
  ]);
  return [...stated, ...bold, ...cells.filter(({ text }) => phrases.occurIn(text))];
}

function mentionOf({ doc, path }: TaskDocument, phrases: Phrases): { at: Place; text: string } | undefined {
  const found = phrases.find(doc.body.source);
  if (!found) return undefined;
  const line = doc.body.source.slice(0, found.index).split("\n").length;
  return { at: { file: path, line, column: 1 }, text: found.text };
}

/** Nothing where the document, or one that the topic names, covers it. */
export function gapIn(document: TaskDocument, topic: Topic): Gap | undefined {
  const { run } = document;
  if (topic.when && !run.can(topic.when)) return undefined;
  if (run.protocol.types.some((type) => type.id === topic.document && run.has(type))) return undefined;
  const documents = [document, ...run.filesOf(topic.in ?? [])];
  const mention = (list?: string[]): { at: Place; text: string } | undefined =>
    list && documents.flatMap((one) => mentionOf(one, phrasesOf(list)) ?? [])[0];
  if (topic.keyword) return mention(topic.says) ? undefined : { kind: "absent" };
  const statements = topic.says
    ? documents.flatMap((one) => statementsAbout(one, phrasesOf(topic.says)))
    : [];
  if (statements.some(({ isFilled }) => isFilled)) return undefined;
  if (statements[0]) return { kind: "empty", ...statements[0] };
  const [near] = [mention(topic.says), mention(topic.hints)]
    .flatMap((one) => one ?? [])
    .sort((a, b) => b.text.length - a.text.length);
  return near ? { kind: "mentioned", ...near } : { kind: "absent" };
}
