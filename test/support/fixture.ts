import { Repo, replaceOnce } from "./repo";

/** Replaces what stands under a heading, or adds the section. With `null`, removes the heading too. */
export function withSection(text: string, title: string, body: string | null) {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.replace(/^#+ /, "") === title && line.startsWith("#"));
  if (start < 0) return `${text}\n## ${title}\n\n${body}\n`;
  const level = lines[start].indexOf(" ");
  const next = lines.findIndex((line, index) => index > start && new RegExp(`^#{1,${level}} `).test(line));
  const replacement = body === null ? [] : [lines[start], "", body.trimEnd(), ""];
  return [...lines.slice(0, start), ...replacement, ...(next < 0 ? [] : lines.slice(next))].join("\n");
}

/** Sound work, held in memory so that a test can break it in one way before it is committed. */
export class Fixture {
  constructor(readonly files: Record<string, string>) {}

  /** The full path for a short name. A name with a leading `/` is taken from the root. */
  pathOf(name: string) {
    return name.replace(/^\//, "");
  }

  get(name: string) {
    const text = this.files[this.pathOf(name)];
    if (text === undefined) throw new Error(`The fixture has no ${name}.`);
    return text;
  }

  set(name: string, text: string) {
    this.files[this.pathOf(name)] = text;
    return this;
  }

  delete(name: string) {
    this.get(name);
    delete this.files[this.pathOf(name)];
    return this;
  }

  edit(name: string, from: string | RegExp, to: string) {
    return this.set(name, replaceOnce(this.get(name), from, to));
  }

  section(name: string, title: string, body: string | null) {
    return this.set(name, withSection(this.get(name), title, body));
  }

  build() {
    return Repo.create(this.files).commit();
  }

  problems() {
    return this.build().problems();
  }
}
