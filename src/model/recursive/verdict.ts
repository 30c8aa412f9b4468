import type { Entry } from "../../markdown/entries";
import type { Protocol } from "../../protocol/protocol";
import { plain } from "./prose";

export interface Verdict {
  passes: boolean;
  /** The words that give it. */
  words: string;
  entry: Entry;
}

type Reading = Omit<Verdict, "entry"> & { index: number };

function firstVerdictIn(protocol: Protocol, text: string): Reading | undefined {
  const pass = protocol.phrases("verdictPass").find(text);
  const fail = protocol.phrases("verdictFail").find(text);
  // "Not approved" and "不通过" hold a passing word, and start before it.
  const found = fail && fail.index <= (pass?.index ?? Infinity) ? fail : pass;
  return found && { passes: found === pass, words: found.text, index: found.index };
}

/** The verdict that a text opens with. `PASS / FAIL` is a list of choices, and "Failed calls…" a sentence. */
function openingVerdict(protocol: Protocol, text: string, labelled: boolean): Reading | undefined {
  const opening = plain(text);
  const verdict = firstVerdictIn(protocol, opening);
  if (verdict?.index !== 0) return undefined;
  const rest = opening.slice(verdict.words.length);
  const alternative = /^\s*(?:[/|]|or\b)\s*(.*)/.exec(rest)?.[1];
  if (alternative !== undefined && firstVerdictIn(protocol, alternative)?.index === 0) return undefined;
  return labelled || /^[A-Z _-]+$/.test(verdict.words) || /^\s*(?:$|[^\w\s\u3040-\u9fff])/.test(rest)
    ? verdict
    : undefined;
}

/** The verdict that an entry states outright: as its opening words, or under a label such as `Verdict:`. */
export function statedVerdict(protocol: Protocol, entry: Entry): Verdict | undefined {
  const { label, text } = entry;
  const isLabelled = label !== undefined && protocol.phrases("verdictLabel").occurIn(label.name);
  const reading = openingVerdict(protocol, isLabelled ? label.value : text, isLabelled);
  return reading && { passes: reading.passes, words: reading.words, entry };
}

/** "The review returned the verdict `APPROVED`." */
function reportedVerdict(protocol: Protocol, entry: Entry): Verdict | undefined {
  const sentence = plain(entry.text);
  const label = protocol.phrases("verdictLabel").find(sentence);
  const capitals = sentence.match(/\b[A-Z]{4,}(?:[ _][A-Z]{2,})*\b(?!\s*[/|])(?<![/|]\s*[A-Z]+)/g) ?? [];
  const named =
    label && /^(?: is| was|为|是)\s*(.+)/.exec(sentence.slice(label.index + label.text.length))?.[1];
  const readings = [...capitals, named ?? ""].flatMap((words) => openingVerdict(protocol, words, true) ?? []);
  const last = readings.at(-1);
  return last && (label || /\b(?:returned|concluded|ended)\b/.test(sentence))
    ? { passes: last.passes, words: last.words, entry }
    : undefined;
}

/** The verdict of a list of entries: its one ticked box, else the last that is stated, else the last reported. */
export function verdictOf(protocol: Protocol, entries: Entry[]): Verdict | undefined {
  const stated = entries.flatMap((entry) => statedVerdict(protocol, entry) ?? []);
  const boxes = stated.filter(({ entry }) => entry.done !== undefined);
  if (boxes.length > 0) {
    const ticked = boxes.filter(({ entry }) => entry.done);
    return ticked.length === 1 ? ticked[0] : undefined;
  }
  return stated.at(-1) ?? entries.flatMap((entry) => reportedVerdict(protocol, entry) ?? []).at(-1);
}
