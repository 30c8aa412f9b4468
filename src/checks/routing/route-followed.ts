import type { ActionRecord } from "../../model/recursive/action-record";
import { auditorFor, rolesFor } from "../../model/recursive/data";
import { Phase } from "../../model/recursive/phase";
import { isActive, readPolicy, routeKey } from "../../model/recursive/routing-policy";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "routing/route-followed",
  summary: "A role with an active route went through it, or the phase says why not.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const { run, delegation, anchor } = phase;
    // `recursive lock` checked the policy of that moment, which a squash may have taken out of history.
    if (!phase.isAudited || !phase.passes || anchor.receipt) return;
    const policy = readPolicy(anchor.tree)?.value;
    if (!policy) return;
    const auditor = auditorFor(run.protocol, phase.number);
    const slots: { role?: string; record?: ActionRecord }[] = delegation.accepted.map((record) => ({
      role: record.role ?? auditor,
      record,
    }));
    // The code reviewer may audit the implementation, but its turn is the review.
    const isItsTurn = rolesFor(run.protocol, phase.number).length === 1 || phase.type.has("settled");
    if (delegation.mode === "self-audit" && isItsTurn) slots.push({ role: auditor });

    for (const { role, record } of slots) {
      const route = role ? policy.role_routes[routeKey(run.protocol, policy, role) ?? ""] : undefined;
      if (!role || !isActive(route) || record?.isRouted || record?.routing("Routing Fallback Reason"))
        continue;
      const explanations = [
        phase.section("Audit Context"),
        phase.section("Subagent Contribution Verification"),
        record?.doc.section("Routing"),
      ];
      const said = explanations
        .flatMap((section) => section?.entries ?? [])
        .map(({ text, label }) => (label ? text.slice(label.valueOffset) : text));
      const explains = (text: string): boolean => {
        const words = text.replace(/\S*\/\S*/g, "");
        return run.protocol.phrases("routeNotUsed").occurIn(words) || words.includes(route?.cli ?? "");
      };
      const hasOverride = !record && phase.field("Delegation Override Reason")?.isEmpty === false;
      if (
        hasOverride ||
        said.some(explains) ||
        phase.section("Audit Context")?.field("Routing Fallback Reason")?.isEmpty === false
      )
        continue;
      const at = phase.field("Audit Execution Mode")?.at ?? phase.at;
      report(
        at,
        `The policy routes ${quote(role)} to ${quote(route?.cli ?? "")}, and this work was done locally with no reason given.`,
        {
          help: `Run \`recursive route invoke --role ${role}\`, or add \`Routing Fallback Reason:\` to Audit Context.`,
          cause: `bypassed ${role}`,
        },
      );
    }
  },
});
