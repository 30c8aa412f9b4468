import { nameKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { isEmptyValue } from "../../markdown/values";
import type { Protocol } from "../../protocol/protocol";
import { type Draft, draftsInTable, LineReader, type Part, type Parts } from "./challenge-parts";
import { type ChallengePart, type Conclusion, dataOf, findEach } from "./data";

/** One question that a role put to its input, with what came of it. */
export interface Challenge extends Partial<Record<Exclude<ChallengePart, "escalation">, Part>> {
  at: Place;
  /** The conclusion, where it is one of the three. */
  outcome?: Conclusion;
}

const SHORTEST_EXPLANATION = 4;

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
  return [
    ...new LineReader(protocol).read(section),
    ...section.tables.flatMap((table) => draftsInTable(protocol, table)),
  ]
    .flatMap((draft) => finish(protocol, draft))
    .sort((a, b) => a.at.line - b.at.line);
}
