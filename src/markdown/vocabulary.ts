import { bareKey, nameKey } from "./names";

/** What a protocol tells the reader about the names in one kind of document. */
export class Vocabulary {
  readonly #keys = new Map<string, string[]>();

  constructor(
    /** Whether numbering, remarks in brackets, heading levels and suffixes are set aside. */
    readonly loose = false,
    private readonly aliases: ReadonlyMap<string, string[]> = new Map(),
    /** By the key of a section's title (`""` for the header): the keys of the labels defined there. */
    private readonly labels: ReadonlyMap<string, ReadonlySet<string>> = new Map(),
  ) {}

  /** The keys of a name and of its aliases. */
  keysOf(name: string): string[] {
    let keys = this.#keys.get(name);
    if (!keys) {
      keys = [name, ...(this.aliases.get(nameKey(name)) ?? [])].map(nameKey);
      this.#keys.set(name, keys);
    }
    return keys;
  }

  /** A quick test that says no only where the text cannot have this label. */
  mayBeLabelIn(text: string, name: string): boolean {
    if (this.loose || this.keysOf(name).length > 1) return true;
    let probe = probes.get(name);
    if (!probe) {
      probe = new RegExp(name.split(/[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])/).join("[^a-z0-9]{0,5}"), "i");
      probes.set(name, probe);
    }
    return probe.test(text);
  }

  labelsIn(title: string): ReadonlySet<string> {
    return this.labels.get(nameKey(title)) ?? this.labels.get(bareKey(title)) ?? NO_LABELS;
  }

  /** The items with this name. Under loose reading, near forms count where no item has the exact name. */
  select<T>(name: string, items: T[], nameOf: (item: T) => string | undefined, bySuffix = false): T[] {
    const keys = this.keysOf(name);
    if (!this.loose) {
      const found: T[] = [];
      for (const item of items) if (keys.includes(nameKey(nameOf(item) ?? ""))) found.push(item);
      return found;
    }
    const having = (test: (written: string) => boolean): T[] =>
      items.filter((item) => {
        const written = nameOf(item);
        return written !== undefined && test(written);
      });
    const same = having((written) => keys.includes(nameKey(written)) || keys.includes(bareKey(written)));
    if (same.length > 0 || !bySuffix) return same;
    return having((written) => keys.some((key) => bareKey(written).startsWith(key)));
  }
}

const probes = new Map<string, RegExp>();
const NO_LABELS: ReadonlySet<string> = new Set();
