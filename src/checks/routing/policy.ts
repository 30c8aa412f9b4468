import { POLICY_FILE, readPolicy } from "../../model/recursive/routing-policy";
import { SharedFiles } from "../../model/recursive/shared-files";
import { defineRule } from "../rule";

export default defineRule({
  id: "routing/policy",
  summary: "The routing policy is valid.",
  severity: "error",
  appliesTo: [SharedFiles],
  check({ snapshot }, report) {
    for (const { line, message } of readPolicy(snapshot)?.problems ?? []) {
      report({ file: POLICY_FILE, line, column: 1 }, message, {
        help: "Until the policy is valid, no role can be routed.",
      });
    }
  },
});
