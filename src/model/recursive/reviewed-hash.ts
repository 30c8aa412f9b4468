import type { Field } from "../../markdown/field";
import type { Artifact } from "../artifact";
import { lockField, matchesContentHash, sha256 } from "./hashes";
import { hashIn } from "./lock";
import { Lockable } from "./lockable";
import type { RecursiveRun } from "./run";

/**
 * `Reviewed Content Hash`: the text without what is written once the review is back, which is the lock
 * lines, the TODO, the gates and the audit sections. Blank lines do not count.
 */
export function reviewedHashOf({ doc, gates, run }: Lockable): string {
  const { lockable, audited } = run.protocol.definition.shapes ?? {};
  const skipped = new Set<number>();
  for (const { name } of [...(lockable?.sections ?? []), ...(audited?.sections ?? [])]) {
    for (const { from, to } of doc.section(name)?.ranges ?? []) {
      for (let line = from; line <= to; line++) skipped.add(line);
    }
  }
  const fields = [doc.field("Status"), lockField(doc, "LockedAt"), lockField(doc, "LockHash")];
  for (const field of [...fields, ...gates.map((gate) => gate.field)]) skipped.add(field?.at.line ?? 0);
  const kept = doc.lines.filter((line, index) => !skipped.has(index + 1) && line.trim() !== "");
  return sha256(kept.map((line) => line.trimEnd()).join("\n"));
}

/** Whether a bundle or record pins the present text of a file. Undefined where that file cannot be read. */
export function pinsPresentText(
  pinning: Artifact<RecursiveRun>,
  path: string,
  hashField: Field,
): boolean | undefined {
  const { run } = pinning;
  const artifact = run.artifactAt(path);
  // An edit under a lock is reported on its own.
  if (artifact instanceof Lockable && artifact.lock?.intact === false) return undefined;
  const text = artifact ? undefined : run.snapshot.read(path).text;
  const doc =
    artifact?.doc ?? (text === undefined ? undefined : run.project.parse(path, text, pinning.doc.vocabulary));
  if (!doc) return undefined;
  const hash = hashIn(hashField);
  if (hash === undefined) return false;
  if (matchesContentHash(doc, hash)) return true;
  const reviewedHash = hashIn(pinning.field("Reviewed Content Hash"));
  return (
    artifact instanceof Lockable && reviewedHash !== undefined && reviewedHash === reviewedHashOf(artifact)
  );
}
