import type { Section } from "../../markdown/section";
import { Plan } from "../../model/orchestration/plan";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/vertical-phases",
  summary: "Each phase of a cross-layer plan has work in both lanes.",
  severity: "warning",
  appliesTo: [Plan],
  check({ tasks, lanes }, report) {
    if (lanes.size < 2) return;
    const lanesByPhase = new Map<Section, Set<string | undefined>>();
    for (const { phase, lane } of tasks) {
      if (phase) lanesByPhase.set(phase, (lanesByPhase.get(phase) ?? new Set()).add(lane));
    }
    for (const [phase, [lane, other]] of lanesByPhase) {
      if (!lane || other || lanesByPhase.get(phase)?.has(undefined)) continue;
      report(
        phase.at,
        `This phase has only ${lane} tasks; expected a slice of the feature through both layers.`,
        {
          help: "Group each backend task with the frontend task that uses it, so that they are verified together early.",
        },
      );
    }
  },
});
