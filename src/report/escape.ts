// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what has to be kept out of the output.
const INVISIBLE = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Text from an artifact, made safe for a terminal or a CI log: no escapes, line breaks or runner commands. */
export function inert(text: string): string {
  return text
    .replaceAll("\t", " ")
    .replace(INVISIBLE, "\uFFFD")
    .replace(/##(vso)?\[/g, "## $1[")
    .replace(/^(\s*):(?=:)/, "$1: ");
}
