import { findCitations } from "../../markdown/citations";
import type { Entry } from "../../markdown/entries";
import type { Section } from "../../markdown/section";
import type { Protocol } from "../../protocol/protocol";
import { namesAnyRequirement } from "./requirements";

/** The text without emphasis, code marks, and the symbols that it may open with. */
export function plain(text: string): string {
  return text.replace(/[`*"“”]|(?<!\w)_+|_+(?!\w)/g, "").replace(/^[^A-Za-z0-9\u3040-\u9fff]+/, "");
}

/** Words, where two Chinese characters make one. */
export function countWords(text: string): number {
  return (text.match(/[A-Za-z][\w'-]*|[\u3040-\u9fff]{2}/g) ?? []).length;
}

/** Whether the text opens by saying that there is nothing, barely or with one of the named phrases. */
export function opensWithNone(protocol: Protocol, text: string, phrases: string): boolean {
  const opening = plain(text);
  const opensWith = (name: string): boolean => protocol.phrases(name).after(opening) !== undefined;
  if (opensWith(phrases) || (opensWith("noneFound") && !/^none of/i.test(opening))) return true;
  const rest = protocol.phrases("none").after(opening);
  // `无` alone is "none", and `无法` is "cannot".
  return rest !== undefined && !/^[\u3040-\u9fff]/.test(rest) && !opensWith("notNone");
}

export function namesFileOrRequirement({ text, at }: Entry): boolean {
  return namesAnyRequirement(text) || findCitations(text, at).some(({ certain }) => certain);
}

export function speaksOfPlan(protocol: Protocol, text: string): boolean {
  return namesAnyRequirement(text) || protocol.phrases("alignment").occurIn(text);
}

const SHORTEST_STATEMENT = 5;

/** Whether an entry names a file or requirement, describes a defect, or says that there is none. */
export function isGrounded(protocol: Protocol, entry: Entry): boolean {
  const { text } = entry;
  const has = (name: string): boolean => protocol.phrases(name).occurIn(text);
  if (namesFileOrRequirement(entry) || opensWithNone(protocol, text, "noIssues") || has("noIssues"))
    return true;
  return has("defect") || (!has("praise") && countWords(text) >= SHORTEST_STATEMENT);
}

/** Each top-level entry with the text of those nested under it. */
function topLevelEntries(section: Section): Entry[] {
  const found: Entry[] = [];
  for (const entry of section.entries) {
    const owner = found.at(-1);
    if (owner && entry.indent > owner.indent) owner.text += `\n${entry.text}`;
    else found.push({ ...entry });
  }
  return found;
}

/** The findings that are marked critical, by their heading or their first word, and not marked resolved. */
export function openCriticalFindings(protocol: Protocol, section: Section): Entry[] {
  const critical = protocol.phrases("critical");
  const headed = section.subsections.filter(({ title }) => critical.after(plain(title)) !== undefined);
  return topLevelEntries(section).filter(({ text, at, done }) => {
    const opening = plain(text).replace(/^(?:[A-Z]{1,3}-?\d+\W+)?(?:severity|严重程度|级别)?[\s:：[(]*/i, "");
    const rest = critical.after(opening);
    // "Critical: …" and "CRITICAL …" are marks; "Critical paths are covered" is not.
    const isMarked =
      rest !== undefined &&
      (/^[A-Z]{2}/.test(opening) || /^(?: issues?| findings?| bugs?|问题)?\s*[:：,，\])|(—–-]/i.test(rest));
    if (done || (!isMarked && !headed.some((heading) => heading.contains(at)))) return false;
    const body = isMarked ? (rest ?? "").replace(/^[^:：\n]{0,40}[:：]/, "") : text;
    if (
      /^[\W0]*$/.test(plain(body).replace(/[\u3040-\u9fff]/g, "x")) ||
      opensWithNone(protocol, body, "noIssues")
    )
      return false;
    return !protocol.phrases("resolved").occurIn(text) || protocol.phrases("unresolved").occurIn(text);
  });
}
