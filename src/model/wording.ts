const LONGEST_QUOTE = 160;

/** Text from an artifact, as it stands in a message. */
export function quote(text: string): string {
  const line = text
    .slice(0, LONGEST_QUOTE * 2)
    .replaceAll("`", "")
    .replace(/\s+/g, " ")
    .trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).toWellFormed()}…` : line}\``;
}

/** `a`, `b` and `c`; a long list ends in a count. */
export function listOf(items: readonly string[], conjunction: "and" | "or" = "and", most = 12): string {
  const shown = items.slice(0, most).map(quote);
  if (items.length > most) shown.push(`${items.length - most} more`);
  return shown.length > 1
    ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`
    : (shown[0] ?? "");
}

/** Words as part of a file name. */
export function slug(words: string): string {
  return (
    words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)
      .replace(/^-|-$/g, "") || "x"
  );
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
