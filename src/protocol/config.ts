import { nearest } from "../markdown/names";
import { coverageOf } from "../snapshot/globs";
import type { Snapshot } from "../snapshot/snapshot";
import { loadProtocols } from "./load";
import type { Protocol } from "./protocol";
import { readSettingsFile, type SettingsFile } from "./settings-file";

export const CONFIG_FILE = ".recursive/config/recursive-lint.yaml";

export type RuleSetting = "error" | "warning" | "off";

export interface ConfigFile {
  rules?: Record<string, RuleSetting>;
  ignorePaths?: string[];
  skipRuns?: string[];
  requireRunFor?: string[];
  protocols?: string[];
}

export interface Config {
  ruleSetting(id: string, byDefault: RuleSetting): RuleSetting | undefined;
  ignoresPath(path: string): boolean;
  skipsRun(id: string): boolean;
  requiresRunFor(path: string): boolean;
  protocols: Protocol[];
}

const matcher = (patterns: string[] = []): ((path: string) => boolean) =>
  coverageOf(patterns.map((pattern) => pattern.replace(/^\.?\/|\/$/g, "")));

function checkRuleIds({ value, reject }: SettingsFile<ConfigFile>, ruleIds: string[]): void {
  for (const id of Object.keys(value.rules ?? {})) {
    if (ruleIds.includes(id)) continue;
    const near = nearest(id, ruleIds, String);
    const hint = near ? `Did you mean \`${near}\`?` : "`recursive explain` lists the rules.";
    reject(["rules", id], `There is no rule \`${id}\`. ${hint}`);
  }
}

export function loadConfig(snapshot: Snapshot, ruleIds: string[]): Config {
  const file = snapshot.kind(CONFIG_FILE)
    ? readSettingsFile<ConfigFile>(snapshot, CONFIG_FILE, "config")
    : undefined;
  if (file) checkRuleIds(file, ruleIds);
  const { rules = {}, ignorePaths, skipRuns, requireRunFor } = file?.value ?? {};
  return {
    ruleSetting: (id) => rules[id],
    ignoresPath: matcher(ignorePaths),
    skipsRun: matcher(skipRuns),
    requiresRunFor: matcher(requireRunFor),
    protocols: loadProtocols(snapshot, file),
  };
}
