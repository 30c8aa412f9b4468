import type { Field } from "../../markdown/field";
import { nameKey } from "../../markdown/names";
import { isEmptyValue, isPlaceholder } from "../../markdown/values";
import type { Protocol } from "../../protocol/protocol";
import type { Part } from "./challenge-parts";
import { dataOf, findEach, type Verdict } from "./data";

export interface StatedVerdict extends Part {
  is: Verdict;
}

const cellsOf = (text: string): string[] =>
  text.startsWith("|")
    ? text
        .split("|")
        .map((cell) => cell.trim())
        .filter((cell) => cell !== "")
    : [text];

/** A field's own line and each item under it. */
function linesOf({ values, items, valueAt }: Field): Part[] {
  const [own = ""] = values;
  return values.length > items.length ? [{ at: valueAt, text: own }, ...items] : items;
}

function readVerdict(protocol: Protocol, { at, text }: Part): StatedVerdict[] {
  const { verdicts, bareVerdicts } = dataOf(protocol);
  const value = protocol
    .phrases("verdict-heading")
    .removeFrom(
      text.replace(/^[^:：|]{1,20}[:：]/, (label) =>
        protocol.phrases("verdict-label").occurIn(label) ? "" : label,
      ),
    );
  if (isPlaceholder(value)) return [];
  const choices = value.split(/ \/ | or /).map((choice) => findEach(verdicts, choice)[0]?.key);
  if (new Set(choices.filter(Boolean)).size > 1) return [];
  const [first] = findEach(verdicts, value);
  if (first) return [{ at, text: first.text, is: first.key }];
  const [head = ""] = (cellsOf(value)[0] ?? "").split(/[(（,，。:：—]| - |\. /);
  const bare = findEach(bareVerdicts, head).find((word) => nameKey(word.text) === nameKey(head));
  return bare ? [{ at, text: bare.text, is: bare.key }] : [];
}

/** The last line that is labelled as the verdict, else the first line, else the first row, that gives one. */
export function verdictIn(protocol: Protocol, field: Field): StatedVerdict | undefined {
  const lines = linesOf(field);
  const read = (some: Part[]): StatedVerdict[] => some.flatMap((line) => readVerdict(protocol, line));
  const labelled = field.items.filter(
    ({ label }) => label && protocol.phrases("verdict-label").occurIn(label.name),
  );
  const isRow = ({ text }: Part): boolean => text.startsWith("|");
  return (
    read(labelled).at(-1) ?? read(lines.filter((line) => !isRow(line)))[0] ?? read(lines.filter(isRow))[0]
  );
}

/** The items of a list of blockers that are neither `none` nor marked as resolved. */
export function openBlockersIn(protocol: Protocol, field: Field | undefined): Part[] {
  if (!field || protocol.phrases("resolved").occurIn(field.label)) return [];
  const saysNone = ({ text }: Part): boolean => {
    const plain = (cellsOf(text).find((cell) => !/^[\d#-]*$/.test(cell)) ?? "").replace(
      /^[^\p{L}\d<]+|[*`]/gu,
      "",
    );
    const [head = ""] = plain.split(/[(（,，。;；:：—]| - |\.(?: |$)/);
    return isEmptyValue(head) || protocol.phrases("nothing-blocks").after(plain) !== undefined;
  };
  const isResolved = (line: Part): boolean =>
    ("done" in line && line.done === true) ||
    /^[\s|\w]{0,8}~~/.test(line.text) ||
    (protocol.phrases("resolved").occurIn(line.text) && !protocol.phrases("unresolved").occurIn(line.text));
  const lines = linesOf(field);
  const [first] = lines;
  // After a sentence that says `none`, the rest explains it.
  if (first && saysNone(first) && !field.items.some((item) => item === first && item.bullet)) return [];
  const margin = field.items[0]?.indent ?? 0;
  const isDetail = (line: Part): boolean => "indent" in line && Number(line.indent) > margin;
  return lines.filter((line) => !isDetail(line) && !saysNone(line) && !isResolved(line));
}
