import type { Details, Rule } from "../checks/rule";
import { rules } from "../generated/rules";
import type { Place } from "../markdown/place";
import type { Finding } from "../model/finding";
import { Run } from "../model/run";
import type { Scope } from "../model/scope";
import { CannotCheck } from "../snapshot/errors";

export interface ScopeResult {
  findings: Finding[];
  /** Why some checks could not be made. */
  unchecked: string[];
}

const WEIGHT = { todo: 0, warning: 1, error: 2 };
const rulesByClass = new Map<unknown, Rule[]>();

function rulesFor(subject: object): Rule[] {
  let found = rulesByClass.get(subject.constructor);
  if (!found) {
    found = rules.filter((rule) => rule.appliesTo.some((kind) => subject instanceof kind));
    rulesByClass.set(subject.constructor, found);
  }
  return found;
}

/** Runs every rule that applies to a run, or to the files that runs share. */
export function checkScope(scope: Scope): ScopeResult {
  const artifacts = new Map(scope.artifacts.map((artifact) => [artifact.path, artifact]));
  const findings = new Map<string, Finding>();
  const unchecked = new Set<string>();

  const add = (
    rule: Rule,
    configured: Finding["severity"] | undefined,
    at: Place,
    message: string,
    details: Details,
  ): void => {
    const artifact = artifacts.get(at.file);
    const isTodo = details.severity === "todo" || (artifact?.isDraft && !rule.evenInDrafts);
    const severity = isTodo ? "todo" : (configured ?? details.severity ?? rule.severity);
    const key = details.cause ?? `${rule.id} ${at.file}:${at.line} ${message}`;
    const earlier = findings.get(key);
    if (earlier && WEIGHT[earlier.severity] >= WEIGHT[severity]) return;
    findings.set(key, {
      rule: rule.id,
      severity,
      file: at.file,
      line: at.line,
      column: at.column,
      message,
      help: details.help,
      run: scope instanceof Run ? scope.id : undefined,
      excerpt: at.line > 1 || at.column > 1 ? artifact?.doc.lines[at.line - 1] : undefined,
      fix: artifact && !artifact.isFrozen ? details.fix : undefined,
    });
  };

  for (const subject of scope.subjects()) {
    for (const rule of rulesFor(subject)) {
      const setting = scope.project.config.ruleSetting(rule.id, rule.severity);
      if (setting === "off" || (rule.needs && !scope.can(rule.needs))) continue;
      try {
        rule.check(subject, (at, message, details = {}) => add(rule, setting, at, message, details));
      } catch (error) {
        if (!(error instanceof CannotCheck)) throw error;
        unchecked.add(error.message);
      }
    }
  }
  return { findings: [...findings.values()], unchecked: [...unchecked] };
}
