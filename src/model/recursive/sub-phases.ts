import { type Citation, findCitations } from "../../markdown/citations";
import type { Place } from "../../markdown/place";
import type { ActionRecord } from "./action-record";
import type { RecursiveRun } from "./run";

export interface SubPhase {
  id: string;
  at: Place;
  text: string;
  citations: Citation[];
}

const ID = /\b(?:SP|sub-?phase )-?(\d+[a-z]?)\b/gi;

export function subPhaseIdsIn(text: string): string[] {
  return [...text.matchAll(ID)].map(([, number = ""]) => `SP${number.toLowerCase()}`);
}

/** The sub-phases that the plan and its addenda define, each with all that is written under it. */
export function plannedSubPhases(run: RecursiveRun): SubPhase[] {
  const plans = [
    run.phase("02-to-be-plan"),
    ...run.addenda.filter(({ phaseId }) => phaseId === "02-to-be-plan"),
  ];
  const found = new Map<string, SubPhase>();
  for (const plan of plans) {
    const section = plan?.doc.section("Implementation Sub-phases");
    const headings = section?.subsections.map(({ title, at }) => ({ text: title, at, indent: 0 })) ?? [];
    let current: SubPhase | undefined;
    for (const { text, at, indent } of [...headings, ...(section?.entries ?? [])].sort(
      (a, b) => a.at.line - b.at.line,
    )) {
      const [id] = indent < 2 && /^[\W\d]*s/i.test(text) ? subPhaseIdsIn(text.slice(0, 24)) : [];
      if (id) current = found.get(id) ?? { id, at, text: "", citations: [] };
      if (!current) continue;
      found.set(current.id, current);
      current.text += `${text}\n`;
      current.citations.push(...findCitations(text, at));
    }
  }
  return [...found.values()];
}

/** The sub-phase that a record says it worked on. */
export function subPhaseOf(record: ActionRecord): string | undefined {
  const parts = [
    record.metadata("Purpose"),
    record.input("Audit / Task Questions"),
    record.doc.section("Claimed Actions Taken"),
  ];
  return parts.flatMap((part) => subPhaseIdsIn(part?.text ?? ""))[0];
}

/** The other sub-phases that this one waits for, directly or through others. */
export function dependenciesOf(run: RecursiveRun, id: string, planned: SubPhase[]): Set<string> {
  const found = new Set([id]);
  for (const current of found) {
    for (const clause of planned.find((one) => one.id === current)?.text.split(/[;；\n]|\. /) ?? []) {
      const marker = run.protocol.phrases("dependsOn").find(clause);
      if (!marker || /\b(?:not|no|never)\s+$|不$/i.test(clause.slice(0, marker.index))) continue;
      for (const other of subPhaseIdsIn(clause)) found.add(other);
    }
  }
  found.delete(id);
  return found;
}

export interface ImplementerPair {
  first: ActionRecord;
  second: ActionRecord;
}

/** The pairs of implementers that worked side by side: all, unless the plan or the records show a sequence. */
export function parallelImplementers(run: RecursiveRun, records: ActionRecord[]): ImplementerPair[] {
  const phrases = (name: string) => run.protocol.phrases(name);
  const planText = run.phase("02-to-be-plan")?.doc.section("Implementation Sub-phases")?.text ?? "";
  const saysParallel = (text: string): boolean =>
    phrases("parallel").occurIn(phrases("sequential").removeFrom(text));
  if (phrases("sequential").occurIn(planText) && !saysParallel(planText)) return [];
  const planned = plannedSubPhases(run);
  const workers = records
    .filter(
      (record) => record.isImplementer && !phrases("retry").occurIn(record.metadata("Purpose")?.value ?? ""),
    )
    .map((record) => {
      const id = subPhaseOf(record);
      const plan = planned.find((one) => one.id === id)?.text ?? "";
      const own = `${record.metadata("Purpose")?.text}\n${record.doc.section("Claimed Actions Taken")?.text}`;
      const waitsFor = id
        ? dependenciesOf(run, id, [{ id, at: record.at, text: `${plan}\n${own}`, citations: [] }, ...planned])
        : undefined;
      const agent = record.metadata("Subagent ID")?.value;
      return {
        record,
        id,
        agent,
        waitsFor,
        declared: saysParallel(plan),
        alone: phrases("sequential").occurIn(plan),
      };
    });
  return workers.flatMap((a, index) =>
    workers.slice(index + 1).flatMap((b) => {
      if (a.id !== undefined && a.id === b.id) return [];
      const isOneAgentInTurn = a.agent === b.agent && a.record.time !== b.record.time;
      const waits = a.waitsFor?.has(b.id ?? "") || b.waitsFor?.has(a.id ?? "");
      const inSequence = isOneAgentInTurn || a.alone || b.alone || waits;
      return inSequence && !(a.declared && b.declared) ? [] : [{ first: a.record, second: b.record }];
    }),
  );
}
