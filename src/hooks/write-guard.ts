import { Document } from "../markdown/document";
import { BASELINE_FILE } from "../model/baseline";
import type { Project } from "../model/project";
import { addendumPhase } from "../model/recursive/addendum";
import { statusOf } from "../model/recursive/lock";
import { prerequisitesAmong } from "../model/recursive/phase";
import { RUNS_FOLDER } from "../model/run";
import type { DocumentType } from "../protocol/protocol";
import { isWithin, nameOf } from "../snapshot/snapshot";
import type { Write } from "./events";

const MAKES_LOCK = /^\W*(?:Status\W+LOCKED\b|LockHash\W+[0-9a-f]{8}|LockedAt\W+\d{4}-)/im;

/** Why a write must not happen, and what to do instead. It reads a few files, and never asks git. */
export function objectionTo(
  { snapshot, config }: Pick<Project, "snapshot" | "config">,
  path: string,
  { added, deletes }: Write,
): string | undefined {
  const name = nameOf(path);
  if (path === BASELINE_FILE)
    return `${name} is written only by \`recursive baseline\`. Repair the finding instead.`;
  const [id, ...rest] = isWithin(path, RUNS_FOLDER) ? path.split("/").slice(2) : [];
  const inRun = rest.join("/");
  if (!id || !inRun) return undefined;
  if (rest[0] === "locks")
    return `${name} is written only by \`recursive lock\` and \`recursive reopen\`. Run one of those instead.`;
  if (/^journal\.(?:jsonl|head)$/.test(inRun))
    return `${name} is written only by \`recursive record\`. Record the event with that instead.`;

  const phases = config.protocols[0]?.types.filter((type) => type.has("phase")) ?? [];
  const type = phases.find(({ definition }) => definition.match === inRun);
  if (
    !type &&
    !(
      rest[0] === "addenda" &&
      addendumPhase(
        name,
        phases.map((one) => one.id),
      )
    )
  )
    return undefined;
  const pathOf = ({ definition }: DocumentType): string => `${RUNS_FOLDER}/${id}/${definition.match}`;
  const isLocked = (file: string): boolean =>
    statusOf(new Document(file, snapshot.read(file).text ?? "")) === "LOCKED";
  const flag = `--run-id ${id}`;
  if (isLocked(path)) {
    return `${name} is locked. Put the correction in an addendum (\`recursive next --addendum ${flag}\`), or unseal it with \`recursive reopen ${name} ${flag} --reason "<why>"\`.`;
  }
  if (MAKES_LOCK.test(new Document(path, added).prose)) {
    return `A lock cannot be made by hand. Leave \`Status: DRAFT\`, and run \`recursive lock ${name} ${flag}\`, which checks the file and seals it.`;
  }
  if (!type || deletes) return undefined;
  const blocker = prerequisitesAmong(
    phases,
    type,
    (other) => snapshot.kind(pathOf(other)) !== undefined,
  ).find((other) => !isLocked(pathOf(other)));
  return (
    blocker &&
    `${name} is out of turn: ${blocker.definition.match} is not locked yet. \`recursive status ${id}\` names the next step.`
  );
}
