import { template } from "../generated/templates.lazy";
import { codeSpan } from "../markdown/citations";
import { parentOf } from "../snapshot/snapshot";
import type { Scaffold } from "./run";

/**
 * Fills a template. `{{name}}` is a value, and `{{>name}}` another template in the same folder.
 * A line that holds only an empty value is left out.
 */
export function render(source: Scaffold["template"], values: Record<string, string>): string {
  const expand = (name: string): string => {
    const text = template(name);
    if (text === undefined) throw new Error(`There is no template ${name}.`);
    return text.replace(/\{\{>([\w-]+)\}\}/g, (_, part) => expand(`${parentOf(name)}/${part}`).trimEnd());
  };
  const text = typeof source === "string" ? expand(source) : source.text;
  const withoutEmpty = text.replace(/^\{\{(\w+)\}\}\n/gm, (line, name) => (values[name] === "" ? "" : line));
  return `${withoutEmpty
    .replace(/\n{3,}/g, "\n\n")
    .replace(/\{\{(\w+)\}\}/g, (slot, name) => values[name] ?? slot)
    .trimEnd()}\n`;
}

export function bullets(items: string[]): string {
  return (items.length > 0 ? items : ["none"]).map((item) => `- ${item}`).join("\n");
}

/** A path of the repository as artifacts cite it. */
export function cite(path: string): string {
  return codeSpan(path.startsWith(".recursive/") ? `/${path}` : path);
}

export function pathList(paths: string[]): string {
  return bullets([...new Set(paths)].map(cite));
}

/** Someone's words as one line that opens no block, so that they cannot hide or forge what follows. */
export function asText(words: string): string {
  const line = words
    .replace(/\s+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .trim()
    .replace(/^(?:(?:[-*+]|\d+[.)]) )+/, "");
  return line
    .replace(/^(?:[>#]|```|~~~|<(?=pre|script|style|textarea|[!?]))/i, "\\$&")
    .replaceAll("<!--", "<\\!--");
}
