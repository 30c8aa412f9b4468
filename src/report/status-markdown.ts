import { countFindings, type LintResult } from "../model/finding";
import type { RunStatus } from "../model/status";
import { counted } from "../model/wording";
import { inert } from "./escape";
import { summaryLine, uncheckedLines } from "./summary";

/** Every character that Markdown, HTML or a mention could act on becomes a character reference. */
const markdown = (text: string): string =>
  inert(text).replace(/[\\`*_{}[\]<>()#!|&~@$:]/g, (one) => `&#${one.charCodeAt(0)};`);
const label = (text: string): string =>
  `"${
    inert(text)
      .slice(0, 80)
      .toWellFormed()
      .replace(/[^\p{L}\p{N} ._,/-]/gu, (one) => `#${one.codePointAt(0)};`) || " "
  }"`;

const MOST_FINDINGS = 20;
const MOST_TRANSFERS = 150;

function diagram({ timeline, transfers }: RunStatus): string[] {
  const steps = new Map(timeline.map(({ name }, index) => [name, `step${index}`]));
  const lines = timeline.map(({ name, state }, index) => `step${index}[${label(name)}]:::${state}`);
  if (timeline.length > 1) lines.push(timeline.map((_, index) => `step${index}`).join(" --> "));
  const parties = new Map<string, string>();
  const node = (name: string): string => {
    const known = steps.get(name) ?? parties.get(name);
    if (known) return known;
    parties.set(name, `party${parties.size}`);
    return `party${parties.size - 1}([${label(name)}])`;
  };
  for (const { from, to, label: text, setback } of transfers.slice(0, MOST_TRANSFERS)) {
    lines.push(`${node(from)} ${setback ? "-.->" : "-->"}|${label(text)}| ${node(to)}`);
  }
  const styles = [
    "classDef done stroke:#2da44e,stroke-width:2px",
    "classDef active stroke:#0969da,stroke-width:4px",
    "classDef pending stroke-dasharray:4",
  ];
  return lines.length > 0
    ? ["```mermaid", "flowchart TD", ...[...lines, ...styles].map((line) => `  ${line}`), "```", ""]
    : [];
}

function section(run: RunStatus): string[] {
  const { errors, warnings, todos } = countFindings(run.findings);
  const shown = ["error", "warning"]
    .flatMap((level) => run.findings.filter(({ severity }) => severity === level))
    .slice(0, MOST_FINDINGS);
  const rows = shown.map(
    ({ severity, file, line, message, rule }) =>
      `| ${severity} | ${markdown(`${file.split("/").at(-1)}:${line}`)} | ${markdown(message)} | ${rule} |`,
  );
  return [
    `## ${markdown(run.id)}`,
    "",
    `${markdown(run.protocol)}, ${run.state}: ${counted(errors, "error")}, ${counted(warnings, "warning")}, ${todos} to do.`,
    "",
    ...diagram(run),
    ...(rows.length > 0 ? ["| Severity | Place | Finding | Rule |", "|---|---|---|---|", ...rows, ""] : []),
    ...(run.next
      ? [`**Next:** ${markdown([run.next.description, run.next.command ?? []].flat().join(" "))}`, ""]
      : []),
  ];
}

/** For a job summary or a pull request. */
export function formatStatusMarkdown(runs: RunStatus[], result: LintResult): string {
  const outside = result.findings
    .filter(({ run, severity }) => run === undefined && severity !== "todo")
    .slice(0, MOST_FINDINGS);
  const remarks = [
    ...outside.map(({ file, message }) => `${file}: ${message}`),
    ...uncheckedLines(result),
    ...result.notes,
  ];
  return [
    ...runs.flatMap(section),
    ...remarks.flatMap((line) => [markdown(line), ""]),
    `**${summaryLine(result)}**`,
    "",
  ].join("\n");
}
