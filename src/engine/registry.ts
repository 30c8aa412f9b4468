import type { Rule } from "../checks/rule";
import { corePack } from "../generated/core-pack";
import { workflowPack } from "../generated/workflow-pack";
import { compareText } from "../model/finding";
import type { ProtocolModel } from "../model/run";
import { builtInProtocol, MAIN_PROTOCOL } from "../protocol/load";
import type { Protocol } from "../protocol/protocol";

/** Rules and models, as `scripts/generate.mts` finds them. */
export interface Pack {
  rules: Rule[];
  models: ProtocolModel[];
}

let everyRule: Rule[] | undefined;

export function allRules(): Rule[] {
  everyRule ??= [...corePack().rules, ...workflowPack().rules].sort((a, b) => compareText(a.id, b.id));
  return everyRule;
}

/** The rules that can apply under a protocol. */
export function rulesUnder(protocol: Protocol): Rule[] {
  return protocol === builtInProtocol(MAIN_PROTOCOL) ? corePack().rules : allRules();
}

export function modelNamed(name: string): ProtocolModel | undefined {
  const isNamed = (model: ProtocolModel): boolean => model.name === name;
  return corePack().models.find(isNamed) ?? workflowPack().models.find(isNamed);
}

export function ruleCalled(id: string): Rule | undefined {
  const isCalled = (rule: Rule): boolean => rule.id === id;
  return corePack().rules.find(isCalled) ?? allRules().find(isCalled);
}
