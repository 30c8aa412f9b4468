import { namesPath } from "../../markdown/citations";
import { Phase } from "../../model/recursive/phase";
import { isProductFile } from "../../model/recursive/run-diff";
import {
  dependenciesOf,
  parallelImplementers,
  plannedSubPhases,
  subPhaseOf,
} from "../../model/recursive/sub-phases";
import { listOf } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { defineRule } from "../rule";

export default defineRule({
  id: "delegation/sub-phases",
  summary: "Each implementer works on a sub-phase of the plan, within the files given to it.",
  severity: "warning",
  appliesTo: [Phase],
  needs: "audit",
  check({ run, delegation, isAudited, anchor }, report) {
    const implementers = isAudited ? delegation.accepted.filter((record) => record.isImplementer) : [];
    if (implementers.length === 0) return;
    const planned = plannedSubPhases(run);
    for (const record of implementers) {
      const at = record.field("Purpose")?.valueAt ?? record.at;
      const agent = record.metadata("Subagent ID")?.value ?? "";
      const id = subPhaseOf(record);
      const subPhase = planned.find((one) => (id ? one.id === id : namesPath(one.text, agent)));
      if (!subPhase) {
        const known =
          planned.length > 0 ? `; those are ${listOf(planned.map((one) => one.id))}` : ", which defines none";
        report(at, `This implementer names no sub-phase of the plan${known}.`, {
          help: "Name it in `Purpose`, as in `Implement SP1`.",
        });
        continue;
      }
      const scope = subPhase.citations
        .filter((one) => one.certain || anchor.paths.exists(one.path))
        .map(({ path }) => path);
      const covers = coverageOf(scope);
      const isInScope = (path: string): boolean =>
        covers(path) || scope.some((one) => path.endsWith(`/${one}`));
      const outside = record.written.filter(
        (path) => scope.length > 0 && isProductFile(path) && !isInScope(path),
      );
      if (outside.length > 0) {
        report(
          (record.impact("Modified") ?? record).at,
          `This implementer wrote ${listOf(outside)}, and the plan gives ${subPhase.id} only ${listOf(scope)}.`,
          {
            help: "Keep to the assigned files, or widen the scope in an addendum to the plan.",
          },
        );
      }
    }
    const waitsFor = new Map(planned.map(({ id }) => [id, dependenciesOf(run, id, planned)]));
    if ([...waitsFor.values()].every(({ size }) => size === 0)) return;
    for (const { first, second } of parallelImplementers(run, implementers)) {
      for (const [one, other] of [
        [first, second],
        [second, first],
      ] as const) {
        const [id = "", needed = ""] = [subPhaseOf(one), subPhaseOf(other)];
        if (!waitsFor.get(id)?.has(needed)) continue;
        report(
          one.field("Purpose")?.valueAt ?? one.at,
          `${id} depends on ${needed}, and the plan runs the two in parallel.`,
          {
            help: "Run them one after the other.",
          },
        );
      }
    }
  },
});
