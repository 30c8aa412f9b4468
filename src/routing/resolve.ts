import { roleGiven } from "../model/recursive/data";
import {
  DISCOVERY_FILE,
  POLICY_FILE,
  type RoutingPolicy,
  readPolicy,
  routeKey,
} from "../model/recursive/routing-policy";
import { readJson } from "../protocol/json";
import type { Protocol } from "../protocol/protocol";
import { Disk } from "../snapshot/disk";
import type { Snapshot } from "../snapshot/snapshot";
import { commandsIn, programOf, type RouteCommand } from "./commands";

export interface Resolution {
  role: string;
  decision: "external-cli" | "local-only" | "fallback-local" | "blocked" | "ask-user";
  cli: string | null;
  model: string | null;
  available: boolean;
  fallback_used: boolean;
  fallback: string;
  reason: string;
  config_path: string;
  discovery_path: string;
}

const DECISIONS: Record<string, Resolution["decision"]> = {
  "fallback-local": "fallback-local",
  block: "blocked",
};

/** The controller is a role of the policy, though never a subagent. */
export function routableRole(protocol: Protocol, name: string): string {
  return name === "orchestrator" ? name : roleGiven(protocol, name);
}

function knownModels(snapshot: Snapshot, command: RouteCommand): string[] {
  const clis = readJson<{ clis?: { id?: string; models?: unknown }[] } | null>(snapshot.read(DISCOVERY_FILE))
    .value?.clis;
  const models = Array.isArray(clis) ? clis.find((cli) => cli?.id === command.id)?.models : undefined;
  return Array.isArray(models) && models.length > 0 ? models.map(String) : command.defaultModels;
}

/** Where a role's work goes, by the policy as it is on disk now. No program is started. */
export function resolveRoute(
  root: string,
  protocol: Protocol,
  roleName: string,
): { resolution: Resolution; policy?: RoutingPolicy; command?: RouteCommand } {
  const role = routableRole(protocol, roleName);
  const disk = new Disk(root);
  const { value: policy, problems } = readPolicy(disk) ?? {};
  const route = policy?.role_routes[routeKey(protocol, policy, role) ?? ""];
  const {
    when_role_unconfigured,
    when_cli_unavailable,
    when_model_unknown,
    allow_auto_assign_if_single_cli,
  } = policy?.defaults ?? {};
  const commands = commandsIn(policy);
  const found =
    !route?.cli && allow_auto_assign_if_single_cli ? commands.filter((one) => programOf(one, root)) : [];
  const cli = route?.cli ?? (found.length === 1 ? found[0]?.id : undefined) ?? null;
  const command = commands.find(({ id }) => id === cli);
  const available = command !== undefined && programOf(command, root) !== undefined;
  const model = route?.model ?? null;

  const decide = (decision: Resolution["decision"], reason: string): ReturnType<typeof resolveRoute> => {
    const isLocal = decision === "local-only";
    const fallback = decision === "ask-user" ? "ask" : (route?.fallback ?? "self-audit");
    const paths = { config_path: `/${POLICY_FILE}`, discovery_path: `/${DISCOVERY_FILE}` };
    const target = {
      cli: isLocal ? null : cli,
      model: isLocal ? null : model,
      available: isLocal || available,
    };
    return {
      resolution: {
        role,
        decision,
        ...target,
        fallback_used: decision === "fallback-local",
        fallback,
        reason,
        ...paths,
      },
      policy,
      command,
    };
  };
  const react = (setting: string | undefined, reason: string) =>
    decide(DECISIONS[setting ?? ""] ?? "ask-user", reason);

  if (problems?.[0]) return decide("ask-user", `${POLICY_FILE}:${problems[0].line}: ${problems[0].message}`);
  if (!policy)
    return decide(
      "ask-user",
      `There is no ${POLICY_FILE}. \`recursive route set ${role}=<cli>:<model>\` writes one.`,
    );
  if (route && (!route.enabled || route.mode === "local-only"))
    return decide("local-only", `The policy keeps ${role} local.`);
  if (!cli) return react(when_role_unconfigured, `The policy gives ${role} no command.`);
  if (!command || !available) {
    return react(
      when_cli_unavailable ?? "fallback-local",
      command
        ? `The command of ${cli} cannot be found on this machine.`
        : `The policy defines no command "${cli}".`,
    );
  }
  if (!model) return react(when_model_unknown, `The policy gives ${role} no model.`);
  const models = knownModels(disk, command);
  if (models.length > 0 && !models.includes(model) && when_model_unknown !== "use-as-literal") {
    return react(when_model_unknown, `${cli} does not list the model "${model}".`);
  }
  return decide("external-cli", `The policy routes ${role} to ${cli} with ${model}.`);
}
