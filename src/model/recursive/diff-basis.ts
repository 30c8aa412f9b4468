import type { Field } from "../../markdown/field";

export const BASIS_SECTION = "Diff Basis For Later Audits";
export const BASIS_FIELDS = [
  "Baseline type",
  "Baseline reference",
  "Comparison reference",
  "Normalized baseline",
  "Normalized comparison",
  "Normalized diff command",
] as const;

/** The commit id that a value starts with, in lower case. */
export function commitIdIn(field: Field | undefined): string | undefined {
  return /^[`"']?([0-9a-f]{7,64})\b/.exec(field?.value.toLowerCase() ?? "")?.[1];
}

/** The words in a text that can only be commit ids. */
export function commitIdsIn(text: string): string[] {
  return text.toLowerCase().match(/(?<![\w/-])(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,64}(?![\w/-])/g) ?? [];
}

/** Either may be abbreviated. */
export function isSameCommit(left: string, right: string): boolean {
  return left.startsWith(right) || right.startsWith(left);
}
