import { type JsonFile, readJson } from "../../protocol/json";
import type { Protocol } from "../../protocol/protocol";
import type { Snapshot } from "../../snapshot/snapshot";
import { roleNamed } from "./data";

export const POLICY_FILE = ".recursive/config/recursive-router.json";
export const DISCOVERY_FILE = ".recursive/config/recursive-router-discovered.json";

export interface Route {
  enabled?: boolean;
  mode?: string;
  cli?: string | null;
  model?: string | null;
  fallback?: string;
}

export interface CommandSettings {
  command?: string | string[];
  probe_args?: string[];
  model_list_template?: string[] | null;
  default_models?: string[];
  invoke_template?: string[];
}

/** The types of `rules/schemas/router.schema.json`. */
export interface RoutingPolicy {
  version: number;
  defaults?: {
    when_role_unconfigured?: string;
    when_cli_unavailable?: string;
    when_model_unknown?: string;
    allow_auto_assign_if_single_cli?: boolean;
    probe_timeout_ms?: number;
    invoke_timeout_ms?: number;
  };
  role_routes: Record<string, Route>;
  cli_overrides?: Record<string, CommandSettings>;
  custom_clis?: (CommandSettings & { id: string })[];
}

export function readPolicy(snapshot: Snapshot): JsonFile<RoutingPolicy> | undefined {
  return snapshot.kind(POLICY_FILE) ? readJson(snapshot.read(POLICY_FILE), "router") : undefined;
}

/** The key of a role's route, which may be an older name of the role. */
export function routeKey(protocol: Protocol, policy: RoutingPolicy, role: string): string | undefined {
  const keys = Object.keys(policy.role_routes);
  return keys.find((key) => key === role) ?? keys.find((key) => roleNamed(protocol, key) === role);
}

export function isActive(route: Route | undefined): boolean {
  return route?.enabled === true && route.mode === "external-cli" && Boolean(route.cli && route.model);
}
