import { Document } from "../markdown/document";
import type { Project } from "../model/project";
import { statusOf } from "../model/recursive/lock";
import { Refusal, type Scaffold } from "../model/run";
import { render } from "../model/templates";
import { listOf } from "../model/wording";
import { UsageError } from "../snapshot/errors";
import { writeFile } from "./files";

/** Writes the files that are not there yet, or with `replaceDrafts` those that are not locked. */
export function writeScaffolds(
  { snapshot, repository }: Project,
  scaffolds: Scaffold[],
  replaceDrafts = false,
): string[] {
  const isLocked = (path: string): boolean =>
    statusOf(new Document(path, snapshot.read(path).text ?? "")) === "LOCKED";
  const free = scaffolds.filter(({ path }) => !snapshot.kind(path) || (replaceDrafts && !isLocked(path)));
  if (free.length === 0) {
    const names = listOf(scaffolds.map(({ path }) => path));
    throw new Refusal(
      replaceDrafts
        ? `${names}: a locked file is never replaced.`
        : `Nothing was written, because ${names} already ${scaffolds.length > 1 ? "exist" : "exists"}.`,
    );
  }
  for (const { path, template, values } of free) writeFile(repository.root, path, render(template, values));
  return free.map(({ path }) => path);
}

/** A run id becomes a folder name, on every system that the repository may be checked out on. */
export function checkRunId(id: string): void {
  const isSafe =
    /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,119}$/u.test(id) &&
    !/\.\.|\.$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(id);
  if (!isSafe)
    throw new UsageError(
      `"${id}" cannot be a run id. Use letters, digits, "-", "_" and single dots, as in 2026-05-04-add-retry.`,
    );
}
