import { writeFile } from "../authoring/files";
import { JsonEditor } from "../authoring/json-editor";
import { dataOf } from "../model/recursive/data";
import {
  POLICY_FILE,
  type Route,
  type RoutingPolicy,
  readPolicy,
  routeKey,
} from "../model/recursive/routing-policy";
import type { Protocol } from "../protocol/protocol";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";
import { commandsIn } from "./commands";
import { routableRole } from "./resolve";

function freshPolicy(protocol: Protocol): RoutingPolicy {
  const route = (role: string): Route => {
    const audits = role !== "orchestrator" && role !== "implementer";
    return {
      enabled: role !== "implementer",
      mode: role === "orchestrator" ? "local-only" : "external-cli",
      cli: null,
      model: null,
      fallback: audits ? "self-audit" : "local-controller",
    };
  };
  return {
    version: 1,
    defaults: {
      when_role_unconfigured: "fallback-local",
      when_cli_unavailable: "fallback-local",
      when_model_unknown: "ask",
      allow_auto_assign_if_single_cli: false,
      probe_timeout_ms: 10_000,
      invoke_timeout_ms: 600_000,
    },
    role_routes: Object.fromEntries(
      ["orchestrator", ...Object.keys(dataOf(protocol).roles)].map((role) => [role, route(role)]),
    ),
    cli_overrides: {},
    custom_clis: [],
  };
}

/** Applies assignments such as `code-reviewer=codex:gpt-5` or `analyst=local`, all of them or none. */
export function setRoutes(root: string, protocol: Protocol, assignments: string[]): void {
  const disk = new Disk(root);
  const fresh = freshPolicy(protocol);
  const { value: policy = fresh, problems } = readPolicy(disk) ?? {};
  if (problems?.[0])
    throw new UsageError(`${POLICY_FILE}:${problems[0].line}: ${problems[0].message} It was left as it is.`);
  const editor = JsonEditor.open(disk, POLICY_FILE, fresh);
  const ids = commandsIn(policy).map(({ id }) => id);
  for (const assignment of assignments) {
    const [, name = "", cli, model] = /^([^=]+)=(?:local|([^:]+):([^-].*))$/.exec(assignment) ?? [];
    if (!name) throw new UsageError(`"${assignment}" is not of the form role=cli:model or role=local.`);
    if (cli !== undefined && !ids.includes(cli))
      throw new UsageError(
        `There is no command "${cli}"; expected ${ids.join(", ")}, or an entry of custom_clis.`,
      );
    const role = routableRole(protocol, name);
    const key = routeKey(protocol, policy, role);
    const values =
      cli === undefined ? { mode: "local-only" } : { enabled: true, mode: "external-cli", cli, model };
    if (key === undefined) editor.set(["role_routes", role], { ...fresh.role_routes[role], ...values });
    else for (const [field, value] of Object.entries(values)) editor.set(["role_routes", key, field], value);
  }
  writeFile(root, POLICY_FILE, editor.text);
}
