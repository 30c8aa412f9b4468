import type { DocumentType } from "../../protocol/protocol";
import type { NextStep, Step, Transfer } from "../run";
import { formatTime, statusOf } from "./lock";
import { numberOf } from "./phase";
import type { RecursiveRun } from "./run";

export function timelineOf(run: RecursiveRun): Step[] {
  const shown = run.phaseTypes.filter((type) => !type.definition.optional || run.has(type));
  return shown.map((type) => {
    if (!run.has(type)) return { name: type.id, state: "pending" };
    const lock = run.phase(type.id)?.lock;
    const detail = lock ? `locked${lock.time ? ` ${formatTime(lock.time)}` : ""}` : "draft";
    return {
      name: type.id,
      state: lock ? "done" : "active",
      file: run.pathOf(type),
      detail,
      hash: lock?.hash,
    };
  });
}

/** The phases that may be started now: the next mandatory one, after any optional ones before it. */
export function legalNextPhases(run: RecursiveRun): DocumentType[] {
  const reached = Math.max(-1, ...run.phaseTypes.filter((type) => run.has(type)).map(numberOf));
  const open = run.phaseTypes.filter(
    (type) => !run.has(type) && (!type.definition.optional || numberOf(type) > reached),
  );
  return open.slice(0, open.findIndex((type) => !type.definition.optional) + 1);
}

export function nextStepOf(run: RecursiveRun): NextStep | undefined {
  const runFlag = `--run-id ${/^[\w.-]+$/.test(run.id) ? run.id : `'${run.id.replaceAll("'", "'\\''")}'`}`;
  // An addendum may be what the active phase is waiting for.
  const draft = run.addenda.find(({ doc }) => statusOf(doc) === "DRAFT") ?? run.activePhase;
  if (draft) {
    return {
      description: `Finish ${draft.name} and lock it.`,
      command: `recursive lock ${/^[\w.-]+$/.test(draft.name) ? `${draft.name} ` : ""}${runFlag}`,
    };
  }
  const legal = legalNextPhases(run);
  const next = legal.pop();
  if (!next) return undefined;
  const optional = legal.map((type) => ` For ${type.id} first, add --phase ${numberOf(type)}.`).join("");
  return { description: `Start ${next.id}.${optional}`, command: `recursive next ${runFlag}` };
}

export function transfersOf(run: RecursiveRun): Transfer[] {
  return run.phases.flatMap((phase) =>
    phase.delegation.attempts.map(({ record, standing }) => ({
      from: phase.type.id,
      to: record.field("Subagent ID")?.value ?? record.name,
      label: [record.role, standing].filter(Boolean).join(": "),
      setback: standing !== "accepted" && standing !== "unreviewed",
    })),
  );
}
