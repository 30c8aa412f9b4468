import { routerCommands } from "../../generated/router-commands";
import { dataOf, roleNamed } from "../../model/recursive/data";
import { POLICY_FILE, type RoutingPolicy, readPolicy } from "../../model/recursive/routing-policy";
import { SharedFiles } from "../../model/recursive/shared-files";
import { listOf, quote } from "../../model/wording";
import type { JsonProblem } from "../../protocol/json";
import type { Protocol } from "../../protocol/protocol";
import { readYaml } from "../../protocol/yaml.lazy";
import type { Snapshot } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** A mistyped role or command would quietly keep the work local. */
function unknownNames(snapshot: Snapshot, protocol: Protocol, policy: RoutingPolicy): JsonProblem[] {
  const commands = [...Object.keys(routerCommands), ...(policy.custom_clis ?? []).map(({ id }) => id)];
  const faults = Object.entries(policy.role_routes).flatMap(([role, { cli }]): [string[], string][] => {
    if (role !== "orchestrator" && !roleNamed(protocol, role)) {
      return [
        [
          ["role_routes", role],
          `There is no role ${quote(role)}; expected ${listOf(Object.keys(dataOf(protocol).roles), "or")}.`,
        ],
      ];
    }
    return cli && !commands.includes(cli)
      ? [
          [
            ["role_routes", role, "cli"],
            `There is no command ${quote(cli)}; expected ${listOf(commands, "or")}.`,
          ],
        ]
      : [];
  });
  return faults.map(([path, message]) => ({
    line: readYaml(snapshot.read(POLICY_FILE).text ?? "").lineOf(path),
    message,
  }));
}

export default defineRule({
  id: "routing/policy",
  summary: "The routing policy is valid.",
  severity: "error",
  appliesTo: [SharedFiles],
  check({ snapshot, protocol }, report) {
    const { value, problems } = readPolicy(snapshot) ?? {};
    for (const { line, message } of problems ?? (value ? unknownNames(snapshot, protocol, value) : [])) {
      report({ file: POLICY_FILE, line, column: 1 }, message, {
        help: "Until the policy is valid, no role can be routed.",
      });
    }
  },
});
