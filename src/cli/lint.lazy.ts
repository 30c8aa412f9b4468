import { type LintOptions, lint } from "../engine/lint";
import { allRules, ruleCalled } from "../engine/registry";
import { status } from "../engine/status";
import { rulePage } from "../generated/rule-pages.lazy";
import { version } from "../generated/version";
import { nearest } from "../markdown/names";
import type { LintResult } from "../model/finding";
import { formatForCi } from "../report/formats.lazy";
import { printJson, toJsonFinding, toJsonReport } from "../report/json";
import { formatStatusMarkdown } from "../report/status-markdown";
import { formatStatus } from "../report/status-terminal";
import { formatTerminal } from "../report/terminal";
import { CannotCheck, UsageError } from "../snapshot/errors";
import { Git } from "../snapshot/git";
import { findRoot } from "../snapshot/root";
import { exitCodeFor, print, say, wantsColour } from "./output";
import { withProgress } from "./progress";
import { saveReport } from "./writing.lazy";

export interface LintFlags {
  repoRoot?: string;
  runId?: string[];
  strict?: boolean;
  staged?: boolean;
  amend?: boolean;
  base?: string;
  fix?: boolean;
  format: "terminal" | "json" | "github" | "sarif" | "gitlab" | "junit";
  output?: string;
}

export function lintOptionsOf(
  targets: string[],
  { repoRoot, runId = [], staged, amend, base }: Partial<LintFlags>,
): LintOptions {
  return { repoRoot, staged, amend, base, targets: [...targets, ...runId] };
}

function formatted(
  result: LintResult,
  { format, repoRoot, strict = false, staged }: LintFlags,
  colour: boolean,
): string {
  // At a commit, the open work of a draft would bury the one error that stops it.
  if (format === "terminal") return formatTerminal(result, colour, { listsTodos: !staged });
  if (format === "json") return printJson(toJsonReport(result));
  const { description } = new Git(findRoot(repoRoot, process.cwd()));
  const prefix = description instanceof CannotCheck ? "" : description.prefix;
  const described = [...new Set(result.findings.map(({ rule }) => rule))]
    .sort()
    .flatMap((id) => ruleCalled(id) ?? []);
  return formatForCi(format, result, { prefix, rules: described, version, strict });
}

export function reportLint(result: LintResult, flags: LintFlags): void {
  if (flags.output === undefined) print(formatted(result, flags, wantsColour()));
  else {
    print(formatted(result, { ...flags, format: "terminal" }, wantsColour()));
    saveReport(flags.output, formatted(result, flags, false));
  }
  process.exitCode = exitCodeFor(result, flags.strict);
}

export function runLint(targets: string[], flags: LintFlags): void {
  reportLint(
    withProgress((hooks) => lint(lintOptionsOf(targets, flags), hooks)),
    flags,
  );
}

export interface StatusFlags {
  repoRoot?: string;
  runId?: string[];
  base?: string;
  format: "terminal" | "json" | "markdown";
  showHashes?: boolean;
}

export function runStatus(targets: string[], { format, showHashes = false, ...flags }: StatusFlags): void {
  const { runs, result } = withProgress((hooks) => status(lintOptionsOf(targets, flags), hooks));
  if (format === "terminal") print(formatStatus(runs, result, wantsColour(), showHashes));
  else if (format === "markdown") print(formatStatusMarkdown(runs, result));
  else {
    const described = runs.map((run) => ({ ...run, findings: run.findings.map(toJsonFinding) }));
    print(printJson({ runs: described, unchecked: result.unchecked, notes: result.notes }));
  }
  if (result.unchecked.length > 0) process.exitCode = 2;
}

function listRules(prefix: string): string[] {
  const shown = allRules().filter(({ id }) => id.startsWith(prefix));
  const width = Math.max(...shown.map(({ id }) => id.length));
  return shown.map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}`);
}

export function runExplain(name: string | undefined): void {
  const page = name && rulePage(name);
  const listed = listRules(name ? `${name.replace(/\/$/, "")}/` : "");
  if (page) print(page);
  else if (listed.length > 0) say(...listed, "", "Run `recursive explain <rule>` for examples.");
  else {
    const near = nearest(name ?? "", allRules(), ({ id }) => id);
    throw new UsageError(
      `There is no rule "${name}". ${near ? `Did you mean ${near.id}?` : "`recursive explain` lists them."}`,
    );
  }
}
