import { cpSync, readdirSync } from "node:fs";
import type { Finding } from "../../src";
import { Repo } from "../support/repo";

type Holds = (title: string, isTrue: boolean, found?: unknown) => void;

/** Each folder is `<protocol>/<project>`, with that project's files at their own paths. */
export function checkWorkflows(folder: string, lint: (repo: Repo) => { findings: Finding[] }, holds: Holds) {
  for (const protocol of readdirSync(folder)) {
    for (const project of readdirSync(`${folder}/${protocol}`)) {
      const repo = Repo.create();
      cpSync(`${folder}/${protocol}/${project}`, repo.root, { recursive: true });
      repo.shell("chmod -R u+w .");
      repo.cli(["init", "--protocol", protocol]);
      const { runs, unchecked } = repo.commit().lint();
      holds(
        `${project} is recognised`,
        runs.length > 0 && unchecked.length === 0 && runs.every((run) => run.protocol === protocol),
        unchecked,
      );
      if (!project.endsWith("Aetheris")) continue;
      const errors = lint(repo).findings.filter(
        ({ severity, file }) => severity === "error" && file.includes("project-review/handoffs/"),
      );
      holds(
        "its unfilled challenge record is an error",
        errors.some(({ rule }) => rule.includes("challenge")),
        errors,
      );
    }
  }
}
