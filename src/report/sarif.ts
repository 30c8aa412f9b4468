import type { LintResult } from "../model/finding";
import { inert } from "./escape";
import { messageWithHelp, uncheckedLines } from "./summary";

export interface RuleDescription {
  id: string;
  summary: string;
  severity: "error" | "warning";
}

// In a SARIF message, square brackets open a link and braces a placeholder.
const plainMessage = (text: string): string =>
  inert(text)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");

export function toSarif(
  result: LintResult,
  prefix: string,
  rules: RuleDescription[],
  version: string,
): object {
  const findings = result.findings.filter(({ severity }) => severity !== "todo");
  const used = rules.filter(({ id }) => findings.some(({ rule }) => rule === id));
  const driver = {
    name: "recursive-lint",
    semanticVersion: version,
    rules: used.map(({ id, summary, severity }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: { text: `${summary} Run \`recursive explain ${id}\` for examples.` },
      defaultConfiguration: { level: severity },
    })),
  };
  const results = findings.map((finding) => {
    const { rule, severity, file, line, column, excerpt = "" } = finding;
    const uri = (prefix + file).split("/").map(encodeURIComponent).join("/");
    const region = {
      startLine: line,
      startColumn: column,
      endLine: line,
      endColumn: Math.max(column, excerpt.length) + 1,
    };
    return {
      ruleId: rule,
      ruleIndex: used.findIndex(({ id }) => id === rule),
      level: severity,
      message: { text: plainMessage(messageWithHelp(finding)) },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    };
  });
  const toolExecutionNotifications = uncheckedLines(result).map((text) => ({
    level: "error",
    message: { text: plainMessage(text) },
  }));
  const invocation = { executionSuccessful: result.unchecked.length === 0, toolExecutionNotifications };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", invocations: [invocation], results }],
  };
}
