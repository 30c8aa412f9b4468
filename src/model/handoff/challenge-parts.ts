import type { Entry } from "../../markdown/entries";
import { bareKey, nameKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import type { Table } from "../../markdown/tables";
import type { Protocol } from "../../protocol/protocol";
import { type ChallengePart, dataOf } from "./data";
import { rolesIn } from "./roles";

export interface Part {
  at: Place;
  text: string;
}

export type Parts = Partial<Record<ChallengePart, Part>>;

/** What may be a challenge, as written. */
export interface Draft {
  at: Place;
  parts: Parts;
  /** Its question is a heading or a plain bullet, which a labelled one replaces. */
  implied?: boolean;
}

const LABEL =
  /(?<=^|[\s;；,，。?？|→)）」])[*_`]{0,2}(\p{L}[\p{L}-]{0,12}(?: by)?) ?\d{0,3}[*_`]{0,2} ?[:：][*_`]{0,2}/gu;

function partNamed(protocol: Protocol, label = ""): ChallengePart | undefined {
  const { labels } = dataOf(protocol).challenge;
  const key = bareKey(label).replace(/\d+$/, "");
  return (Object.keys(labels) as ChallengePart[]).find((part) =>
    labels[part].some((one) => nameKey(one) === key),
  );
}

/** Splits a line at the labels that a challenge has. `lead` is what comes before the first. */
function split(protocol: Protocol, text: string): { lead: string; labelled: [ChallengePart, string][] } {
  const marks = [...text.matchAll(LABEL)].flatMap(({ 0: whole, 1: label, index }) => {
    const part = partNamed(protocol, label);
    return part ? [{ part, index, end: index + whole.length }] : [];
  });
  return {
    lead: text.slice(0, marks[0]?.index).trim(),
    labelled: marks.map(({ part, end }, at) => [part, text.slice(end, marks[at + 1]?.index).trim()]),
  };
}

/** A row for each challenge, or one challenge with its labels down the first column. */
export function draftsInTable(protocol: Protocol, { at, header, rows }: Table): Draft[] {
  const partsOf = (names: (ChallengePart | undefined)[], cells: (Part | undefined)[]): Parts =>
    Object.fromEntries(names.flatMap((name, index) => (name && cells[index] ? [[name, cells[index]]] : [])));
  const pairs = header.length === 2 ? [header, ...rows] : [];
  const down = pairs.map(([label]) => partNamed(protocol, label?.text));
  if (down.slice(1).filter(Boolean).length > 1)
    return [
      {
        at,
        parts: partsOf(
          down,
          pairs.map(([, value]) => value),
        ),
      },
    ];
  const columns = header.map(({ text }) => partNamed(protocol, text));
  if (!columns.includes("question")) return [];
  return rows.map((row) => ({ at: row[0]?.at ?? at, parts: partsOf(columns, row) }));
}

/** Gathers headings, bullets and labelled lines into challenges. */
export class LineReader {
  readonly #drafts: Draft[] = [];
  #open?: Draft;
  /** The label or heading above whose value is on the lines that follow. */
  #waiting?: Part;
  /** A heading that names a role speaks for the challenges under it. */
  #speaker?: Part;

  constructor(private readonly protocol: Protocol) {}

  read(section: Section): Draft[] {
    for (const line of [...section.entries, ...section.subsections].sort((a, b) => a.at.line - b.at.line)) {
      if ("title" in line) this.#readHeading(line);
      else if (!line.text.startsWith("|")) this.#readEntry(line);
    }
    // Beside real entries, a bullet with no label at all is a remark.
    const real = this.#drafts.filter(
      ({ implied, parts }) => !implied || parts.conclusion || parts.target || parts.role,
    );
    return real.length > 0 ? real : this.#drafts;
  }

  #start(at: Place, question?: string, role = this.#speaker): Draft {
    const implied = question !== undefined;
    this.#open = { at, implied, parts: { role, question: implied ? { at, text: question } : undefined } };
    this.#drafts.push(this.#open);
    return this.#open;
  }

  #asRole(at: Place, text = ""): Part | undefined {
    return rolesIn(dataOf(this.protocol), text).length > 0 ? { at, text } : undefined;
  }

  #readHeading({ at, title }: Section): void {
    const part = partNamed(this.protocol, title);
    this.#waiting = undefined;
    if (part && !/\d/.test(title)) {
      this.#put(part, { at, text: "" });
      return;
    }
    const { lead, labelled } = split(this.protocol, title);
    const [name, question] = labelled[0] ?? [];
    this.#speaker = this.#asRole(at, title);
    this.#open = undefined;
    if (name === "question" && lead === "") this.#start(at, question);
    else if (/[?？]$/.test(title)) this.#start(at, title);
  }

  #readEntry({ at, text, label, indent, bullet }: Entry): void {
    const { lead, labelled } = split(this.protocol, text);
    const speaker = this.#asRole(at, label?.name);
    if (labelled.length > 0) {
      if (lead && indent === 0) this.#start(at, lead, speaker);
      for (const [part, value] of labelled) this.#put(part, { at, text: value });
    } else if (label?.value === "" && !speaker) this.#waiting = { at, text: "" };
    else if (this.#waiting && !speaker) this.#waiting.text = `${this.#waiting.text} ${text}`.trim();
    else if (indent === 0 && (speaker || (bullet && (!label || !this.#open)))) this.#start(at, text, speaker);
  }

  /** A part that the open challenge has already starts the next one. */
  #put(name: ChallengePart, part: Part): void {
    const open = this.#open;
    const held = open?.parts[name];
    const replacesImplied = name === "question" && open?.implied && !open.parts.conclusion;
    const draft = open && (!held || held === this.#speaker || replacesImplied) ? open : this.#start(part.at);
    draft.parts[name] = part;
    if (name === "question") draft.implied = false;
    this.#waiting = part.text === "" ? part : undefined;
  }
}
