import { resolve } from "node:path";
import { cleanPath, codeSpan } from "../markdown/citations";
import { Document } from "../markdown/document";
import { contentHashOf } from "../model/recursive/hashes";
import { Lockable } from "../model/recursive/lockable";
import { numberOf, type Phase } from "../model/recursive/phase";
import { phaseCalled } from "../model/recursive/phase-reference";
import { reviewedHashOf } from "../model/recursive/reviewed-hash";
import type { RecursiveRun } from "../model/recursive/run";
import { Refusal } from "../model/run";
import { asText } from "../model/templates";
import { UsageError } from "../snapshot/errors";
import { pathInRoot } from "../snapshot/root";

/** The phase that is being delegated: the one named, or the active one. */
export function delegatedPhase(run: RecursiveRun, name: string | undefined): Phase {
  const type = name === undefined ? run.activePhase?.type : phaseCalled(run, name);
  const phase = type && run.phase(type.id);
  if (!phase)
    throw new Refusal(
      `${type ? `${type.definition.match} does not exist` : "No phase is active"}. Start it with \`recursive next${type ? ` --phase ${numberOf(type)}` : ""}\`.`,
    );
  if (phase.lock)
    throw new Refusal(
      `${phase.name} is locked. To delegate more of its work, run \`recursive reopen\` first.`,
    );
  if (!phase.isAudited)
    throw new Refusal(`${phase.name} has no audit, so it takes no bundle or action record.`);
  const [blocker] = run.unmetPrerequisitesOf(phase.type);
  if (blocker)
    throw new Refusal(
      `${blocker.definition.match} has to be locked before work on ${phase.name} is delegated.`,
    );
  return phase;
}

/** A path from the command line, which may start at the root, the run, the working folder or the disk. */
export function pathGiven(run: RecursiveRun, given: string, cwd: string): string {
  const { root } = run.project.repository;
  const cleaned = cleanPath(given);
  const onDisk = pathInRoot(root, resolve(cwd, given));
  const readings = [onDisk, cleaned, `${run.folder}/${cleaned}`].filter(
    (path) => path !== undefined && path !== "",
  );
  const found = readings.find((path) => run.snapshot.kind(path ?? ""));
  if (found) return found;
  const isInRepository =
    run.snapshot.kind(cleaned.split("/")[0] ?? "") || !/^(?:[/~]|\.\.|[A-Za-z]:)/.test(given);
  if (!isInRepository && onDisk === undefined)
    throw new UsageError(`${given} is outside the repository, so it cannot be cited.`);
  return isInRepository ? cleaned : (onDisk ?? cleaned);
}

/** Free text for a file of the run, without the place of the repository on this machine. */
export function wordsGiven(run: RecursiveRun, words: string): string {
  return asText(words.replaceAll(run.project.repository.root, ""));
}

/** A file name that nothing has yet: the one asked for, or the stem with the first free number. */
export function freePath(run: RecursiveRun, folder: string, stem: string, asked: string | undefined): string {
  if (asked !== undefined) {
    if (!/^[\p{L}\p{N}][\p{L}\p{N}_.+-]*$/u.test(asked))
      throw new UsageError(`"${asked}" is not a plain file name.`);
    const path = `${run.folder}/${folder}/${asked.replace(/\.md$/, "")}.md`;
    if (run.snapshot.kind(path))
      throw new Refusal(
        `${path} already exists, and is part of the run's history. Choose another name, or none.`,
      );
    return path;
  }
  for (let number = 1; ; number++) {
    const path = `${run.folder}/${folder}/${stem}${number > 1 ? `-${number}` : ""}.md`;
    if (!run.snapshot.kind(path)) return path;
  }
}

/** A Routing section from the fields that have a value, or nothing. */
export function routingSection(fields: Record<string, string | string[] | undefined>): string {
  const lines = Object.entries(fields).flatMap(([label, value = []]) => {
    const values = [value].flat();
    return values.length > 0 ? `- ${label}: ${values.map(codeSpan).join(", ")}` : [];
  });
  return lines.length > 0 ? `## Routing\n\n${lines.join("\n")}` : "";
}

/** The two hashes that pin an artifact. */
export function hashesOf(run: RecursiveRun, path: string): { contentHash: string; reviewedHash: string } {
  const artifact = run.artifactAt(path);
  const { text, problem } = run.snapshot.read(path);
  if (text === undefined) throw new Refusal(`The artifact ${path} ${problem}.`);
  const contentHash = contentHashOf(artifact?.doc ?? new Document(path, text));
  return { contentHash, reviewedHash: artifact instanceof Lockable ? reviewedHashOf(artifact) : "none" };
}
