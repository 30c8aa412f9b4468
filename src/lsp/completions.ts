import { type CompletionItem, CompletionItemKind, type Position } from "vscode-languageserver/node";
import { nameKey } from "../markdown/names";
import type { Artifact } from "../model/artifact";
import { dataOf } from "../model/recursive/data";
import { Phase } from "../model/recursive/phase";
import { RecursiveRun } from "../model/recursive/run";
import { statusesFor } from "../model/recursive/statuses";

type Offer = [labels: string[], kind: CompletionItemKind, suffix?: string];

function rowValues(phase: Phase, key: string): string[] | undefined {
  const { coverages, dispositions } = dataOf(phase.run.protocol);
  const values: Record<string, string[]> = {
    status: statusesFor(phase.run, phase.type),
    coverage: Object.keys(coverages),
    disposition: dispositions,
  };
  return values[nameKey(key)];
}

function rowKeys({ run }: Phase): string[] {
  const { statuses, coverages } = dataOf(run.protocol);
  const needs = [...Object.values(statuses), ...Object.values(coverages)].flatMap(
    ({ text = [], paths = [] }) => [...text, ...paths].flat(),
  );
  return [
    ...new Set(["Status", "Coverage", "Source Quote", "Summary", "Disposition", ...needs, "Audit Note"]),
  ];
}

function paths({ run }: Artifact): string[] {
  if (!(run instanceof RecursiveRun)) return run.artifacts.map(({ path }) => path);
  const changed = run.project.repository.isAvailable ? (run.now.diff?.changes ?? []) : [];
  return [
    ...changed.map(({ path }) => path),
    ...run.files.filter((path) => !path.includes("/locks/")).map((path) => `/${path}`),
  ];
}

/** What may be written after `before`, and how much of it is already typed. */
function offersAt(artifact: Artifact, line: number, before: string): { typed: string; offers: Offer[] } {
  const at = { file: artifact.path, line, column: 1 };
  const slot = artifact.sectionSlots.findLast(({ section }) => section?.contains(at));
  const ids = artifact.run instanceof RecursiveRun ? artifact.run.requirementIds : [];
  const spans = before.split("`");
  if (spans.length % 2 === 0 && !/^\W*[\w -]+[:：]\W*$/.test(spans[0] ?? "x:"))
    return { typed: spans.at(-1) ?? "", offers: [[paths(artifact), CompletionItemKind.File]] };

  const heading = /^#+ (.*)$/.exec(before)?.[1];
  if (heading !== undefined) {
    const missing = artifact.sectionSlots.filter(({ section }) => !section).map(({ shape }) => shape.name);
    return { typed: heading, offers: [[missing, CompletionItemKind.Module]] };
  }
  const isRow = before.includes("|") && artifact instanceof Phase;
  const cell = (before.split("|").at(-1) ?? "").replace(/^\s*(?:[-*+] +)?/, "");
  const [, label, typed = cell] = /^\**([^:：`]+?)\**[:：]\**\s*`?(.*)$/.exec(cell) ?? [];
  const shapes = slot
    ? (slot.shape.fields ?? [])
    : artifact.doc.header.contains(at)
      ? artifact.type.fields
      : [];
  if (label === undefined) {
    const names = isRow
      ? rowKeys(artifact)
      : [...shapes.map(({ name }) => name), ...(slot?.shape.gate ? [slot.shape.gate] : [])];
    const word = /\S*$/.exec(typed)?.[0] ?? "";
    return /^(?:R|SRC-)\d*$/.test(word) && word !== typed
      ? { typed: word, offers: [[ids, CompletionItemKind.Reference]] }
      : {
          typed,
          offers: [
            [names, CompletionItemKind.Field, ": "],
            [isRow ? [] : ids, CompletionItemKind.Reference],
          ],
        };
  }
  const isGate = nameKey(label) === nameKey(slot?.shape.gate ?? "");
  const allowed = isRow
    ? rowValues(artifact, label)
    : shapes.find(({ name }) => nameKey(name) === nameKey(label))?.values;
  // Only `recursive lock` writes LOCKED.
  const values = isGate ? ["PASS", "FAIL"] : allowed?.filter((value) => value !== "LOCKED");
  if (values) return { typed, offers: [[values, CompletionItemKind.EnumMember]] };
  return {
    typed: /[^\s,`]*$/.exec(typed)?.[0] ?? "",
    offers: [
      [paths(artifact), CompletionItemKind.File],
      [ids, CompletionItemKind.Reference],
    ],
  };
}

export function completionsAt(artifact: Artifact, { line, character }: Position): CompletionItem[] {
  const { typed, offers } = offersAt(
    artifact,
    line + 1,
    (artifact.doc.lines[line] ?? "").slice(0, character),
  );
  const range = { start: { line, character: character - typed.length }, end: { line, character } };
  return offers.flatMap(([labels, kind, suffix = ""]) =>
    [...new Set(labels)].map((label) => ({ label, kind, textEdit: { range, newText: label + suffix } })),
  );
}
