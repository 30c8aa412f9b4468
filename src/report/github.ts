import type { LintResult } from "../model/finding";
import { inert } from "./escape";
import { uncheckedLines } from "./summary";
import { formatTerminal } from "./terminal";

const escapeData = (text: string): string => inert(text).replaceAll("%", "%25");
const escapeProperty = (text: string): string =>
  escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

/** Annotations, errors first since a step shows only ten of each kind, and then the whole report. */
export function formatGithub(result: LintResult, prefix: string): string {
  const annotations = (["error", "warning"] as const).flatMap((level) =>
    result.findings
      .filter(({ severity }) => severity === level)
      .map((finding) => {
        const { file, line, column, rule } = finding;
        const properties = `file=${escapeProperty(prefix + file)},line=${line},col=${column},title=${escapeProperty(rule)}`;
        return `::${level} ${properties}::${[finding.message, finding.help ?? []].flat().map(escapeData).join("%0A")}`;
      }),
  );
  const unchecked = uncheckedLines(result).map((line) => `::error title=Not checked::${escapeData(line)}`);
  return [...unchecked, ...annotations, formatTerminal(result, false)].join("\n");
}
