import type { LintResult } from "../model/finding";
import { formatGithub } from "./github";
import { toGitlab } from "./gitlab";
import { printJson } from "./json";
import { formatJunit } from "./junit";
import { type RuleDescription, toSarif } from "./sarif";

export interface FormatContext {
  /** The path from the top of the checkout to the root, which CI systems need in front of each file. */
  prefix: string;
  rules: RuleDescription[];
  version: string;
  strict: boolean;
}

export function formatForCi(
  format: "github" | "sarif" | "gitlab" | "junit",
  result: LintResult,
  { prefix, rules, version, strict }: FormatContext,
): string {
  if (format === "github") return formatGithub(result, prefix);
  if (format === "junit") return formatJunit(result, strict);
  return printJson(format === "sarif" ? toSarif(result, prefix, rules, version) : toGitlab(result, prefix));
}
