import { Handoff } from "../../model/handoff/handoff";
import { defineRule } from "../rule";
import { checkTopics } from "./topics";

export default defineRule({
  id: "handoff/carries",
  summary: "A handoff comes with what its route must carry.",
  severity: "error",
  appliesTo: [Handoff],
  check(handoff, report) {
    const stage = handoff.target?.id ?? "";
    if (handoff.isEscalation || (handoff.goesBackward && !handoff.isReturn)) return;
    for (const { from, to, into } of handoff.routes) {
      checkTopics(handoff, into?.[stage] ?? [], `A handoff from ${from} to ${to} carries`, report);
    }
  },
});
