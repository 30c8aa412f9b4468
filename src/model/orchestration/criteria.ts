import type { Document } from "../../markdown/document";
import type { Passage } from "../relations/declared";
import { idKey, type Mention } from "../relations/ids";
import { THROUGH } from "./task-ids";

const NUMBER = String.raw`\d+(?:\.\d+)*[a-z]?(?![A-Za-z\d])`;
const ID = String.raw`(?<![A-Za-z\d])AC(?:-[A-Z][A-Z\d]*)*-?${NUMBER}`;
// `AC-01 through AC-05`, `AC-01–05` and `AC-01/02`.
const MENTION = new RegExp(`(${ID})(?:${THROUGH}(${ID}|${NUMBER})|((?:/${NUMBER})+))?`, "g");
const DEFINITION = new RegExp(`^[\\s|*_\`[(]*(${ID})`);

export interface Criterion extends Mention {
  done: boolean;
}

export interface CriterionMention extends Mention {
  /** The other end, where it is a range. */
  last?: string;
}

/** The acceptance criteria of a design that have an id, in order. */
export function criteriaOf(design: Document): Criterion[] {
  const section = design.section("Acceptance Criteria");
  const headings = section?.subsections.map(({ title, at, tasks }) => ({
    text: title,
    at,
    done: tasks.length > 0 && tasks.every(({ done }) => done),
  }));
  const items = section?.entries.filter(({ bullet, label, text }) => bullet || label || /^[|*]/.test(text));
  return [...(headings ?? []), ...(items ?? [])]
    .sort((a, b) => a.at.line - b.at.line)
    .flatMap(({ text, at, done = false }) => {
      const id = DEFINITION.exec(text)?.[1];
      return id ? [{ id, at, done }] : [];
    });
}

export function criteriaIn({ text, at }: Passage): CriterionMention[] {
  return [...text.matchAll(MENTION)].flatMap(([, id = "", last, others = ""]) => {
    const sibling = (number: string): string => {
      if (number.startsWith("AC")) return number;
      return id.replace(number.includes(".") ? /[\d.]+[a-z]?$/ : /\d+[a-z]?$/, number);
    };
    const listed = others
      .split("/")
      .slice(1)
      .map((number) => ({ id: sibling(number), at }));
    // In `AC-01 - 3 retries`, the number opens a remark.
    const isRange = last !== undefined && (last.startsWith("AC") || !text.includes(`${id} - ${last}`));
    return [{ id, at, last: isRange ? sibling(last) : undefined }, ...listed];
  });
}

/** The key of an id and of each group that holds it: `AC-1.2` is part of `AC-1`. */
export function lineageOf(id: string): string[] {
  const parts = idKey(id)
    .replace(/(?<=\d)[a-z]$/, ".$&")
    .split(".");
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("."));
}

/** The criteria that none of these mentions covers, by name, by group or within a range. */
export function uncovered(criteria: Criterion[], mentions: CriterionMention[]): Criterion[] {
  const keys = criteria.map(({ id }) => lineageOf(id));
  const named = new Set(mentions.map(({ id }) => lineageOf(id)[0]));
  const ranges = new Map(
    mentions.flatMap(({ id, last }) => (last ? [[`${id} ${last}`, [id, last].map(idKey)]] : [])),
  );
  const byNumber = (a = "", b = ""): number => a.localeCompare(b, "en", { numeric: true });
  const family = (key = ""): string => key.replace(/[\d.]+[a-z]?$/, "");
  for (const [from = "", to = ""] of ranges.values()) {
    const [start, end] = [
      keys.findIndex((one) => one.includes(from)),
      keys.findLastIndex((one) => one.includes(to)),
    ];
    for (const [index, [key]] of keys.entries()) {
      const isBetween =
        family(from) === family(to)
          ? family(key) === family(from) && byNumber(from, key) <= 0 && byNumber(key, to) <= 0
          : start >= 0 && index >= start && index <= end;
      if (isBetween) named.add(key);
    }
    named.add(to);
  }
  // A group is covered through its members.
  const groups = new Set(keys.flatMap((lineage) => lineage.slice(1)));
  return criteria.filter(
    (_, index) => !groups.has(keys[index]?.[0] ?? "") && !keys[index]?.some((key) => named.has(key)),
  );
}
