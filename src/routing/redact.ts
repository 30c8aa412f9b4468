import { homedir } from "node:os";
import { stripVTControlCharacters } from "node:util";

const SECRET_NAME = /key|token|secret|passw|credential|auth|cookie|session|private|proxy|dsn|_url$/i;
const SHORTEST_SECRET = 8;
const SHORTEST_OPAQUE_VALUE = 20;

/** Captures get committed, so the places of this machine and the secrets of its environment are taken out. */
export function redact(text: string, root: string): string {
  const isSecret = (name: string, value: string): boolean =>
    SECRET_NAME.test(name)
      ? value.length >= SHORTEST_SECRET
      : value.length >= SHORTEST_OPAQUE_VALUE && /^(?=.*\d)[\w+=-]+$/.test(value);
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
    isSecret(name, value) ? [[value, `[${name}]`]] : [],
  );
  const places = [
    [root, "."],
    [homedir(), "~"],
  ].filter(([place = ""]) => place.length > 1);
  let result = stripVTControlCharacters(text);
  for (const [value = "", mark = ""] of secrets.sort(([a = ""], [b = ""]) => b.length - a.length))
    result = result.replaceAll(value, () => mark);
  for (const [place = "", mark = ""] of places) {
    result = result.replace(
      new RegExp(`(?<![\\w.])${place.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?![\\w-])`, "g"),
      mark,
    );
  }
  return result;
}
