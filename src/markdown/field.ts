import { type Citation, findCitations } from "./citations";
import type { Entry } from "./entries";
import type { Place } from "./place";
import { choiceOf, isEmptyValue, isPlaceholder, unquote } from "./values";

/** A label with its value: the rest of its line, the list that follows it, or both. */
export class Field {
  #citations?: Citation[];
  #isEmpty?: boolean;

  constructor(
    readonly label: string,
    readonly at: Place,
    readonly valueAt: Place,
    /** The label's own line, as written. */
    private readonly firstLine: string,
    /** The same with its wrapped lines. */
    private readonly inline: string,
    readonly items: Entry[] = [],
    readonly endLine: number = at.line,
  ) {}

  /** A one-line value without its quotes; for a label with only a list, the first item. */
  get value(): string {
    return unquote(this.firstLine || (this.items[0]?.text ?? ""));
  }

  /** The inline value and each list item. */
  get values(): string[] {
    return [this.inline, ...this.items.map((item) => item.text)].filter((text) => text !== "");
  }

  get text(): string {
    return this.values.join("\n");
  }

  /** Nothing at all follows the label. */
  get isBlank(): boolean {
    return this.inline === "" && this.items.every((item) => item.text === "");
  }

  /** Blank, or only `none`, `n/a` and placeholders. */
  get isEmpty(): boolean {
    this.#isEmpty ??= isEmptyValue(this.inline) && this.items.every((item) => isEmptyValue(item.text));
    return this.#isEmpty;
  }

  get isPlaceholder(): boolean {
    return this.isEmpty && !this.isBlank && this.values.every(isPlaceholder);
  }

  choice<T extends string>(allowed: readonly T[]): T | undefined {
    return choiceOf(this.value, allowed);
  }

  get citations(): Citation[] {
    if (!this.#citations) {
      const inline = findCitations(this.inline, this.valueAt, true);
      this.#citations =
        this.items.length === 0
          ? inline
          : inline.concat(this.items.flatMap((item) => findCitations(item.text, item.at)));
    }
    return this.#citations;
  }
}

/** The entries that belong to the label at `index`: those nested under it, or the bullets that follow it. */
function itemsOf(entries: Entry[], index: number, knownLabels: ReadonlySet<string>): Entry[] {
  const owner = entries[index];
  if (!owner) return [];
  const hasValue = owner.label?.value !== "";
  const items: Entry[] = [];
  let lastLine = owner.endLine;
  for (let next = index + 1; next < entries.length; next++) {
    const entry = entries[next];
    if (!entry) break;
    if (entry.indent <= owner.indent) {
      const isNextField = entry.label && (knownLabels.has(entry.label.key) || owner.bullet || !entry.bullet);
      const isNextParagraph = !entry.bullet && entry.at.line > lastLine + 1 && items.length > 0;
      if (hasValue || entry.indent < owner.indent || isNextField || isNextParagraph) break;
    } else if (entry.label && knownLabels.has(entry.label.key) && (hasValue || !entry.bullet)) break;
    items.push(entry);
    lastLine = entry.endLine;
  }
  return items;
}

export function fieldAt(
  entries: Entry[],
  index: number,
  knownLabels: ReadonlySet<string>,
): Field | undefined {
  const entry = entries[index];
  if (!entry?.label) return undefined;
  const { name, value, valueOffset } = entry.label;
  const items = itemsOf(entries, index, knownLabels);
  const inline = entry.endLine === entry.at.line ? value : entry.text.slice(valueOffset);
  const valueAt = { ...entry.at, column: entry.at.column + valueOffset };
  return new Field(name, entry.at, valueAt, value, inline, items, (items.at(-1) ?? entry).endLine);
}
