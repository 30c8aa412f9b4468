import { ruleIds } from "../generated/rule-ids";
import { Baseline } from "../model/baseline";
import { Project, type ProjectOptions } from "../model/project";
import type { ProtocolModel } from "../model/run";
import { type Config, loadConfig } from "../protocol/config";
import type { Protocol } from "../protocol/protocol";
import { UsageError } from "../snapshot/errors";
import type { Repository } from "../snapshot/repository";
import type { Snapshot } from "../snapshot/snapshot";
import { modelNamed } from "./registry";

export function configIn(snapshot: Snapshot): Config {
  return loadConfig(snapshot, ruleIds);
}

export function openProject(
  repository: Repository,
  snapshot: Snapshot = repository.snapshot(),
  options?: ProjectOptions,
): Project {
  return new Project(snapshot, repository, configIn(snapshot), {
    baseline: Baseline.read(snapshot),
    ...options,
  });
}

export function modelOf({ id, definition }: Protocol): ProtocolModel {
  const model = modelNamed(definition.model ?? "documents");
  if (!model)
    throw new UsageError(`The protocol ${id} names the model "${definition.model}", which does not exist.`);
  return model;
}
