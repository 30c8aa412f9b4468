import { check } from "../engine/check";
import { lint } from "../engine/lint";
import { configIn } from "../engine/open";
import { selectAll } from "../engine/select";
import { BASELINE_FILE, type BaselineEntry, baselineEntry } from "../model/baseline";
import type { Finding } from "../model/finding";
import { Project } from "../model/project";
import type { Run } from "../model/run";
import { CannotCheck } from "../snapshot/errors";
import { Repository } from "../snapshot/repository";
import { isWithin } from "../snapshot/snapshot";
import { writeFile } from "./files";

const COMMITS_TO_LEAVE_BEHIND = 5;

/** An open run that the repository has moved on from. Its unlocked files are history too, until it resumes. */
function isLeftBehind(run: Run): boolean {
  const { repository } = run.project;
  const last = run.paths.flatMap((path) => repository.history(path).commits.at(-1)?.id ?? []);
  const isTouched = [...repository.uncommitted.keys()].some((file) =>
    run.paths.some((path) => isWithin(file, path)),
  );
  return (
    !isTouched &&
    last.length > 0 &&
    repository.graph.between(last, repository.tips).length >= COMMITS_TO_LEAVE_BEHIND
  );
}

/** Accepts the findings in committed history. Returns how many, and those that have to be repaired instead. */
export function writeBaseline(root: string): { accepted: number; remaining: Finding[] } {
  const repository = new Repository(root);
  const snapshot = repository.snapshot();
  const project = new Project(snapshot, repository, configIn(snapshot));
  const entries: BaselineEntry[] = [];
  const { unchecked } = check(project, selectAll(project), {
    onRun(run, { raw }) {
      const isOver = run.state === "closed" || (raw.length > 0 && isLeftBehind(run));
      for (const { finding, cause } of raw) {
        const isLocked = run.artifactAt(finding.file)?.isFrozen ?? false;
        // While a run is alive, code that moved under its review is a fault of today.
        const isHistory = isOver || (isLocked && finding.rule !== "diff/code-unchanged");
        if (finding.severity === "todo" || !isHistory || repository.uncommitted.has(finding.file)) continue;
        entries.push(baselineEntry(run, finding, cause));
      }
    },
  });
  if (unchecked[0]) throw new CannotCheck(unchecked[0].reason);
  const lines = [...new Set(entries.map((entry) => JSON.stringify(entry)))].sort();
  writeFile(
    root,
    BASELINE_FILE,
    `{\n  "version": 1,\n  "entries": [${lines.map((line) => `\n    ${line}`).join(",")}\n  ]\n}\n`,
  );
  const { baselined, findings } = lint({ repoRoot: root });
  return { accepted: baselined, remaining: findings.filter(({ severity }) => severity === "error") };
}
