import { nameKey } from "./names";

const WRAPPERS: [string, string][] = [
  ["**", "**"],
  ["__", "__"],
  ["`", "`"],
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["「", "」"],
];

/** A value without the backticks, quotes or emphasis that wrap the whole of it. */
export function unquote(value: string): string {
  const text = value.trim();
  if (!/^[*_`"'“「]/.test(text)) return text;
  for (const { 0: open, 1: close } of WRAPPERS) {
    if (text.startsWith(open) && text.indexOf(close, open.length) === text.length - close.length) {
      return unquote(text.slice(open.length, -close.length));
    }
  }
  return text;
}

const NOTHING = /^(?:none|n\/?a|null|nil|not applicable|无|暂无|不适用|なし|-|—|\[\])?$/i;
const UNFILLED =
  /^(?:\.{3}|…+|tbd|todo|待补齐|待补充|待填写|<[^<>]+>|\[[^[\]]*[^[\]\sx][^[\]]*\]|\{\{[^{}]+\}\})$/i;
const MAY_BE_EMPTY = /^(?:.{0,24}$|[\s*_`"'“「]*[<[{])/s;
const LONGEST_PLACEHOLDER = 300;

function bareValue(value: string): string {
  return unquote(unquote(value).replace(/(?<!\.)[.。]$/, ""));
}

/** Whether the whole value is what a template leaves to be filled in, such as `<path>` or `TBD`. */
export function isPlaceholder(value: string): boolean {
  if (value.length > LONGEST_PLACEHOLDER || !MAY_BE_EMPTY.test(value)) return false;
  const text = bareValue(value);
  // An autolink, a closing tag and a JSON array are content that only looks like a placeholder.
  return UNFILLED.test(text) && !/^<(?:\w+:\/\/|\/|(?:details|summary|br|hr)\b)|^\[["'{\d]/.test(text);
}

/** Whether the value says nothing: blank, `none`, `n/a`, `无` or a placeholder. */
export function isEmptyValue(value: string): boolean {
  return (
    value.length <= LONGEST_PLACEHOLDER &&
    MAY_BE_EMPTY.test(value) &&
    (NOTHING.test(bareValue(value)) || isPlaceholder(value))
  );
}

const REMARK = /\s+[-–—]+\s|\s?[(（,，;；:：。—]|\.(?:\s|$)/;

/**
 * The allowed value that the text gives, in its accepted spelling. A remark may follow it, as in
 * `PASS (second audit)`; a list of the choices, as in `PASS / FAIL`, is no choice.
 */
export function choiceOf<T extends string>(value: string, allowed: readonly T[]): T | undefined {
  const match = (text: string): T | undefined => {
    const key = nameKey(text);
    return allowed.find((choice) => nameKey(choice) === key);
  };
  const exact = allowed.find((choice) => choice === value);
  if (exact !== undefined || isPlaceholder(value)) return exact;
  const text = value.slice(0, LONGEST_PLACEHOLDER);
  const whole = match(text);
  if (whole !== undefined) return whole;
  const quoted = /^\s*(`|\*\*)(.+?)\1(?!\s*(?:[/|]|or\b))/.exec(text);
  const head = quoted?.[0] ?? text.split(REMARK, 1)[0] ?? "";
  return match(text.slice(head.length)) === undefined ? match(head) : undefined;
}
