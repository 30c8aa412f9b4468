import type { Details, Rule } from "../checks/rule";
import type { Place } from "../markdown/place";
import type { Finding } from "../model/finding";
import { Run } from "../model/run";
import type { Scope } from "../model/scope";
import { CannotCheck } from "../snapshot/errors";
import { rulesUnder } from "./registry";

export interface ScopeResult {
  findings: Finding[];
  /** Every finding, before the baseline and before those with one cause are merged. */
  raw: { finding: Finding; cause?: string }[];
  baselined: number;
  /** Why some checks could not be made. */
  unchecked: string[];
}

const WEIGHT = { todo: 0, warning: 1, error: 2 };
const rulesByClassByList = new Map<Rule[], Map<unknown, Rule[]>>();

function rulesFor(subject: object, rules: Rule[]): Rule[] {
  const rulesByClass = rulesByClassByList.get(rules) ?? new Map<unknown, Rule[]>();
  rulesByClassByList.set(rules, rulesByClass);
  let found = rulesByClass.get(subject.constructor);
  if (!found) {
    found = rules.filter((rule) => rule.appliesTo.some((kind) => subject instanceof kind));
    rulesByClass.set(subject.constructor, found);
  }
  return found;
}

function toFinding(scope: Scope, rule: Rule, at: Place, message: string, details: Details): Finding {
  const artifact = scope.artifactAt(at.file);
  const setting = scope.project.config.ruleSetting(rule.id, rule.severity);
  const isTodo = details.severity === "todo" || (artifact?.isDraft && !rule.evenInDrafts);
  return {
    rule: rule.id,
    severity: isTodo
      ? "todo"
      : ((setting === "off" ? undefined : setting) ?? details.severity ?? rule.severity),
    file: at.file,
    line: at.line,
    column: at.column,
    message,
    help: details.help,
    run: scope instanceof Run ? scope.id : undefined,
    excerpt: at.line > 1 || at.column > 1 ? artifact?.doc.lines[at.line - 1] : undefined,
    fix: artifact && !artifact.isFrozen ? details.fix : undefined,
  };
}

/** Keeps the gravest finding of each cause, and of those the first. */
function onePerCause(scope: Scope, raw: ScopeResult["raw"]): Finding[] {
  const kept = new Map<string, Finding>();
  for (const { finding, cause } of raw) {
    // A fault in a locked file must not hide the same fault in one that can still be repaired.
    const isEditable = scope.artifactAt(finding.file)?.isFrozen === false;
    const key =
      cause !== undefined
        ? `${isEditable} ${cause}`
        : `${finding.rule} ${finding.file}:${finding.line} ${finding.message}`;
    const earlier = kept.get(key);
    if (!earlier || WEIGHT[finding.severity] > WEIGHT[earlier.severity]) kept.set(key, finding);
  }
  // Copies, since a slice of a document would keep all of its text in memory.
  return kept.size > 0 ? structuredClone([...kept.values()]) : [];
}

/** Runs every rule that applies to a run, or to files outside any run. */
export function checkScope(scope: Scope): ScopeResult {
  const { config, baseline } = scope.project;
  const rules = rulesUnder(scope.protocol);
  const raw: ScopeResult["raw"] = [];
  const unchecked = new Set<string>();
  for (const subject of scope.subjects()) {
    for (const rule of rulesFor(subject, rules)) {
      if (config.ruleSetting(rule.id, rule.severity) === "off" || (rule.needs && !scope.can(rule.needs)))
        continue;
      try {
        rule.check(subject, (at, message, details = {}) => {
          raw.push({ finding: toFinding(scope, rule, at, message, details), cause: details.cause });
        });
      } catch (error) {
        if (!(error instanceof CannotCheck)) throw error;
        unchecked.add(error.message);
      }
    }
  }
  const isHidden = ({ finding, cause }: ScopeResult["raw"][number]): boolean =>
    scope instanceof Run && baseline?.covers(scope, finding, cause) === true;
  const hidden = new Set(raw.filter(isHidden));
  const findings = onePerCause(
    scope,
    raw.filter((one) => !hidden.has(one)),
  );
  return { findings, raw, baselined: onePerCause(scope, [...hidden]).length, unchecked: [...unchecked] };
}
