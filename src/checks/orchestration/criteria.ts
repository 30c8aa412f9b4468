import {
  type CriterionMention,
  criteriaIn,
  criteriaOf,
  lineageOf,
  uncovered,
} from "../../model/orchestration/criteria";
import { groundsOf } from "../../model/orchestration/past";
import { Plan } from "../../model/orchestration/plan";
import type { Passage } from "../../model/relations/declared";
import { idKey } from "../../model/relations/ids";
import { listOf, quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** The criteria that tasks, their files and the traceability tables name. */
function mentionsIn({ tasks, trace, phases, isCurrent, run }: Plan): CriterionMention[] {
  const passages: Passage[] = [
    ...(isCurrent
      ? tasks.flatMap(({ title, at, body }) => [{ text: title, at }, ...(body?.entries ?? [])])
      : phases.entries),
    ...trace.flatMap(({ cells }) => cells),
    ...(isCurrent ? [] : run.taskFiles.flatMap(({ doc }) => doc.entriesMatching(/AC/g))),
  ];
  return passages.flatMap(criteriaIn);
}

/** Several plans may share the work of one design. */
function inOtherPlans({ run: { catalog }, path, at }: Plan, design: string): CriterionMention[] {
  const others = (catalog.plansListing.get(design) ?? []).filter((other) => other !== path);
  return others.flatMap((other) => criteriaIn({ text: catalog.read(other, "plan")?.body.text ?? "", at }));
}

export default defineRule({
  id: "orchestration/criteria",
  summary: "Each acceptance criterion that has an id is covered by a task, and each cited id exists.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run, links, isCurrent, isDraft } = plan;
    if (
      links.some(({ kind, path }) => kind !== "skeleton" && kind !== "adr" && !path) ||
      run.unreadable.length > 0
    )
      return;
    const { grounds, certain } = groundsOf(run);
    // Older plans cite criteria in prose, and need not cite them all.
    const severity = isCurrent && certain ? undefined : "warning";
    const mentions = mentionsIn(plan);
    const known = new Set(
      [...grounds.values()]
        .flatMap(({ text }) => criteriaIn({ text, at: plan.at }))
        .flatMap(({ id, last }) => [id, last ?? id].flatMap(lineageOf)),
    );
    const unknown = known.size > 0 ? mentions.filter(({ id }) => !known.has(lineageOf(id)[0] ?? "")) : [];
    for (const { id, at } of unknown) {
      report(at, `${quote(id)} is not an acceptance criterion of the governing documents.`, {
        help: "Cite the id as the design or the PRD gives it.",
        severity,
        cause: `criterion ${idKey(id)}`,
      });
    }
    if (plan.boxes.length === 0) return;
    for (const path of new Set(links.flatMap((link) => (link.kind === "design" && link.path) || []))) {
      const design = grounds.get(path);
      const open = (design ? uncovered(criteriaOf(design), [...mentions, ...inOtherPlans(plan, path)]) : [])
        // A ticked criterion of a design that is planned anew was met by earlier work.
        .filter(({ done }) => !done);
      if (open.length === 0) continue;
      const at = links.find((link) => link.path === path)?.at ?? plan.at;
      report(
        at,
        `No task covers ${listOf([...new Set(open.map(({ id }) => id))])} of ${quote(nameOf(path))}.`,
        {
          help: "Add each id to the `Source` of the task that meets it, or add such a task.",
          severity: isDraft ? "todo" : severity,
        },
      );
    }
  },
});
