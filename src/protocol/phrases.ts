function toPattern(phrase: string): string {
  const body = phrase
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/ \* /g, " (?:[\\w-]+,? ){0,3}")
    .replaceAll("*", "[^\\s，。；,.;]{0,12}")
    .replace(/ (?!\))/g, "[ _-]+");
  return `${/^\w/.test(phrase) ? "\\b" : ""}${body}${/\w$/.test(phrase) ? "\\b" : ""}`;
}

/**
 * A list of phrases from `rules/`. Case does not count, and English phrases match whole words.
 * A `*` between spaces stands for up to three words; any other `*` for up to twelve characters.
 */
export class Phrases {
  readonly #pattern: RegExp;

  constructor(readonly list: string[]) {
    const longestFirst = list.toSorted((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(toPattern).join("|") || "(?!)", "gi");
  }

  /** The first phrase in the text, as written there. */
  find(text: string): { index: number; text: string } | undefined {
    this.#pattern.lastIndex = 0;
    const match = this.#pattern.exec(text);
    return match ? { index: match.index, text: match[0] } : undefined;
  }

  occurIn(text: string): boolean {
    return this.find(text) !== undefined;
  }

  /** What follows the phrase that the text opens with, if it opens with one. */
  after(text: string): string | undefined {
    const found = this.find(text);
    return found?.index === 0 ? text.slice(found.text.length) : undefined;
  }

  removeFrom(text: string): string {
    return text.replace(this.#pattern, " ");
  }
}
