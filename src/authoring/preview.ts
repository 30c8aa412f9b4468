import { checkScope } from "../engine/check-scope";
import { loadRuns } from "../engine/select";
import { compareFindings, type Finding } from "../model/finding";
import { Project } from "../model/project";
import { Refusal, type Run } from "../model/run";
import { CannotCheck } from "../snapshot/errors";
import { withTexts } from "../snapshot/overlay";

/** A write that was refused, with the findings that say why. */
export class Rejection extends Refusal {
  constructor(
    message: string,
    readonly findings: Finding[],
  ) {
    super(message);
  }
}

/** Checks a run as it would be with these files written. Throws where something could not be checked. */
export function preview<Kind extends Run>(
  run: Kind,
  texts: ReadonlyMap<string, string>,
  locking?: string,
): { run: Kind; findings: Finding[] } {
  const { repository, snapshot, config, baseline } = run.project;
  const project = new Project(withTexts(snapshot, texts), repository, config, { baseline, locking });
  const [after] = loadRuns(project, [run]);
  if (!after) throw new Error(`The run ${run.id} could not be read again.`);
  const { findings, unchecked } = checkScope(after);
  if (unchecked[0]) throw new CannotCheck(unchecked[0]);
  return { run: after as Kind, findings: findings.sort(compareFindings) };
}

export const isError = ({ severity }: Finding): boolean => severity === "error";
