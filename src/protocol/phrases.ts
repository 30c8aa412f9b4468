function toPattern(phrase: string): RegExp {
  const body = phrase
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/ \* /g, " (?:[\\w-]+,? ){0,3}")
    .replaceAll("*", "[^\\s，。；,.;]{0,12}")
    .replace(/ (?!\))/g, "[ _-]+");
  return new RegExp(`${/^\w/.test(phrase) ? "\\b" : ""}${body}${/\w$/.test(phrase) ? "\\b" : ""}`, "g");
}

interface Phrase {
  source: string;
  words: string[];
  pattern?: RegExp;
}

interface Occurrence {
  index: number;
  text: string;
}

/**
 * A list of phrases from `rules/`. Case does not count, and English phrases match whole words.
 * A `*` between spaces stands for up to three words; any other `*` for up to twelve characters.
 */
export class Phrases {
  readonly #phrases: Phrase[];

  constructor(readonly list: string[]) {
    this.#phrases = list
      .map((phrase) => phrase.toLowerCase())
      .map((source) => ({ source, words: source.split(/[ *]+/) }));
  }

  /** In the order of the text, the longest first. */
  #occurrences(text: string, phrases: Phrase[] = this.#phrases): Occurrence[] {
    // Only these letters are lowered, since others may change the length.
    const lower = /[^ -~]/.test(text)
      ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
      : text.toLowerCase();
    const found: Occurrence[] = [];
    for (const phrase of phrases) {
      // Compiling a pattern costs far more than looking for its words.
      if (!phrase.words.every((word) => lower.includes(word))) continue;
      phrase.pattern ??= toPattern(phrase.source);
      for (const { index, 0: match } of lower.matchAll(phrase.pattern)) {
        found.push({ index, text: text.slice(index, index + match.length) });
      }
    }
    return found.sort((a, b) => a.index - b.index || b.text.length - a.text.length);
  }

  /** The first phrase in the text, as written there. */
  find(text: string): Occurrence | undefined {
    return this.#occurrences(text)[0];
  }

  occurIn(text: string): boolean {
    return this.find(text) !== undefined;
  }

  /** What follows the phrase that the text opens with, if it opens with one. */
  after(text: string): string | undefined {
    const opening = text.slice(0, 120).toLowerCase();
    const candidates = this.#phrases.filter(({ words }) => opening.startsWith(words[0] ?? ""));
    if (candidates.length === 0) return undefined;
    const found = this.#occurrences(text.slice(0, 120), candidates)[0];
    return found?.index === 0 ? text.slice(found.text.length) : undefined;
  }

  removeFrom(text: string): string {
    let kept = "";
    let done = 0;
    for (const { index, text: match } of this.#occurrences(text)) {
      if (index < done) continue;
      kept += `${text.slice(done, index)} `;
      done = index + match.length;
    }
    return kept + text.slice(done);
  }
}
