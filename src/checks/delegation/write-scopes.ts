import type { ActionRecord } from "../../model/recursive/action-record";
import { Phase } from "../../model/recursive/phase";
import { parallelImplementers } from "../../model/recursive/sub-phases";
import { RUNS_FOLDER } from "../../model/run";
import { quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "delegation/write-scopes",
  summary: "Implementers that work in parallel write different files.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check({ run, delegation, isAudited }, report) {
    if (!isAudited || run.records.length < 2) return;
    const writers = new Map<string, ActionRecord[]>();
    for (const record of delegation.accepted) {
      for (const path of new Set(record.written)) {
        if (!isWithin(path, RUNS_FOLDER)) writers.set(path, [...(writers.get(path) ?? []), record]);
      }
    }
    for (const [path, records] of writers) {
      const [pair] = records.length > 1 ? parallelImplementers(run, records) : [];
      if (!pair) continue;
      const { first, second } = pair;
      const at = (second.impact("Modified") ?? second).at;
      report(
        at,
        `This implementer and ${quote(first.name)} both wrote ${quote(path)}, and nothing shows that they worked in sequence.`,
        {
          help: "Give parallel implementers disjoint files. If one waited for the other, say so in its purpose: `SP2, after SP1`.",
        },
      );
    }
  },
});
