import type { Entry } from "../../markdown/entries";
import { bareKey, nameKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import type { Table } from "../../markdown/tables";
import { isEmptyValue } from "../../markdown/values";
import type { Protocol } from "../../protocol/protocol";
import { type ChallengePart, type Conclusion, dataOf, findEach } from "./data";
import { rolesIn } from "./roles";

export interface Part {
  at: Place;
  text: string;
}

/** One question that a role put to its input, with what came of it. */
export interface Challenge extends Partial<Record<Exclude<ChallengePart, "escalation">, Part>> {
  at: Place;
  /** The conclusion, where it is one of the three. */
  outcome?: Conclusion;
}

type Parts = Partial<Record<ChallengePart, Part>>;
/** `implied` marks a question that is a heading or a plain bullet. */
type Draft = { at: Place; parts: Parts; implied?: boolean };

const LABEL =
  /(?<=^|[\s;；,，。?？|→)）」])[*_`]{0,2}([\p{L}][\p{L}-]{0,12}(?: by)?) ?\d{0,3}[*_`]{0,2} ?[:：][*_`]{0,2}/gu;
const SHORTEST_EXPLANATION = 4;

function partNamed(protocol: Protocol, label: string): ChallengePart | undefined {
  const { labels } = dataOf(protocol).challenge;
  const key = bareKey(label).replace(/\d+$/, "");
  return (Object.keys(labels) as ChallengePart[]).find((part) =>
    labels[part].some((one) => nameKey(one) === key),
  );
}

/** Splits a line at the labels that a challenge has. The first piece, before any label, has no part. */
function piecesOf(protocol: Protocol, text: string): { part?: ChallengePart; text: string }[] {
  const marks = [...text.matchAll(LABEL)].flatMap(({ 0: whole, 1: label = "", index }) => {
    const part = partNamed(protocol, label);
    return part ? [{ part, index, end: index + whole.length }] : [];
  });
  return [
    { text: text.slice(0, marks[0]?.index).trim() },
    ...marks.map(({ part, end }, at) => ({ part, text: text.slice(end, marks[at + 1]?.index).trim() })),
  ];
}

function fromTable(protocol: Protocol, { at, header, rows }: Table): Draft[] {
  const columns = header.map(({ text }) => partNamed(protocol, text));
  const down =
    header.length === 2 ? [header, ...rows].map(([label]) => partNamed(protocol, label?.text ?? "")) : [];
  const partsOf = (names: (ChallengePart | undefined)[], cells: (Part | undefined)[]): Parts =>
    Object.fromEntries(names.flatMap((name, index) => (name && cells[index] ? [[name, cells[index]]] : [])));
  if (down.slice(1).filter(Boolean).length > 1) {
    return [
      {
        at,
        parts: partsOf(
          down,
          [header, ...rows].map(([, value]) => value),
        ),
      },
    ];
  }
  if (!columns.includes("question")) return [];
  return rows.map((row) => ({ at: row[0]?.at ?? at, parts: partsOf(columns, row) }));
}

function fromLines(protocol: Protocol, section: Section): Draft[] {
  const drafts: Draft[] = [];
  const lines: (Entry | Section)[] = [...section.entries, ...section.subsections];
  let open: Draft | undefined;
  /** The label above that had no value on its own line. */
  let waiting: Part | undefined;
  let role: Part | undefined;
  const start = (at: Place, parts: Parts = {}): Draft => {
    open = { at, parts: { role, ...parts }, implied: parts.question !== undefined };
    drafts.push(open);
    return open;
  };
  for (const line of lines.sort((a, b) => a.at.line - b.at.line)) {
    const { at } = line;
    if ("title" in line) {
      const part = partNamed(protocol, line.title);
      waiting = part && part !== "question" && open ? { at, text: "" } : undefined;
      if (part && waiting && open) open.parts[part] = waiting;
      else {
        role = rolesIn(dataOf(protocol), line.title).length > 0 ? { at, text: line.title } : undefined;
        const [before, first] = piecesOf(protocol, line.title);
        const asks = (first?.part === "question" && !before?.text) || /[?？]$/.test(line.title);
        open = asks ? start(at, { question: { at, text: first?.text ?? line.title } }) : undefined;
      }
      continue;
    }
    if (line.text.startsWith("|")) continue;
    const [before, ...labelled] = piecesOf(protocol, line.text);
    const lead = { at, text: before?.text ?? "" };
    if (line.label?.value === "" && labelled.length === 0) waiting = { at, text: "" };
    else if (waiting && labelled.length === 0) waiting.text = `${waiting.text} ${lead.text}`.trim();
    else if (lead.text && line.indent === 0 && (line.bullet || labelled.length > 0)) {
      const speaker = line.label && rolesIn(dataOf(protocol), line.label.name).length > 0;
      if (labelled.length > 0 || !line.label || speaker || !open) {
        start(at, { question: lead, ...(speaker ? { role: { at, text: line.label?.name ?? "" } } : {}) });
      }
    }
    for (const { part = "question", text } of labelled) {
      const isTaken =
        open?.parts[part] && open.parts[part] !== role && !(part === "question" && open.implied);
      const isAnswered =
        (part === "question" || part === "role") &&
        open?.parts.conclusion &&
        line.indent === 0 &&
        line.at.line > open.at.line;
      const draft =
        !open || isTaken || (isAnswered && (part === "question" || open.parts.role)) ? start(at) : open;
      draft.parts[part] = { at, text };
      if (part === "question") draft.implied = false;
      waiting = text === "" ? draft.parts[part] : undefined;
    }
  }
  // Beside real entries, a bullet with no label at all is a remark.
  const isBare = ({ implied, parts }: Draft): boolean =>
    !!implied && !parts.conclusion && !parts.target && !parts.role;
  return drafts.every(isBare) ? drafts : drafts.filter((draft) => !isBare(draft));
}

function finish(protocol: Protocol, { at, parts }: Draft): Challenge[] {
  const isFilled = ([, part]: [string, Part | undefined]): boolean =>
    part !== undefined && !isEmptyValue(part.text.replace(/^「(.*)」$/, "$1"));
  const { escalation, ...filled }: Parts = Object.fromEntries(Object.entries(parts).filter(isFilled));
  const { question, conclusion, handling } = filled;
  if (!question || (!conclusion && protocol.phrases("pending").occurIn(question.text))) return [];
  const written = conclusion?.text.replace(/^[^\p{L}]+/u, "") ?? "";
  const [first, second] = findEach(dataOf(protocol).challenge.conclusions, written);
  const rest = first?.index === 0 ? written.slice(first.text.length) : undefined;
  const listsChoices = second !== undefined && /^[\s`*]*(?:[/|]|or\b)/.test(rest ?? "");
  const chosen = rest === undefined || listsChoices ? undefined : first?.key;
  // An explanation after the conclusion says how it was handled.
  const explains =
    !listsChoices && nameKey(rest ?? written.replace(/^[^,，:：。;；—]*/, "")).length >= SHORTEST_EXPLANATION;
  return [
    {
      at,
      ...filled,
      handling: handling ?? (explains ? conclusion : escalation),
      outcome: chosen ?? (escalation ? "escalate" : undefined),
    },
  ];
}

/** The filled challenges under a heading: labelled lines, table rows, or a heading each. */
export function challengesIn(protocol: Protocol, section: Section | undefined): Challenge[] {
  if (!section) return [];
  return [...fromLines(protocol, section), ...section.tables.flatMap((table) => fromTable(protocol, table))]
    .flatMap((draft) => finish(protocol, draft))
    .sort((a, b) => a.at.line - b.at.line);
}
