import { DECISIONS, Plan, wordingOf } from "../../model/sdd/plan";
import { shortId } from "../../model/sdd/task-commit";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/decisions-unchanged",
  summary: "The ratified decisions do not change once the first task has begun.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run, doc } = plan;
    const { history, execution } = run;
    const [first] = execution.commits;
    const base = first && (history.at(first.parents[0] ?? first.id) ?? history.at(first.id));
    if (!first || !base) return;
    const ratified = run.planIn(base).ratifiedText;
    const differs = (other: Plan): boolean => other.ratifiedText !== ratified;
    const changed = history.versions
      .slice(history.versions.indexOf(base) + 1)
      .find((version) => differs(run.planIn(version)));
    const section = plan.section(DECISIONS);
    if (differs(plan)) {
      const isNew = (line: string, index: number): boolean =>
        section?.contains({ ...plan.at, line: index + 1 }) === true && !ratified.includes(wordingOf(line));
      const line = doc.shownLines.findIndex(isNew) + 1 || (section?.at.line ?? 1);
      report(
        { ...plan.at, line },
        `The ratified decisions differ from those with which work began, before commit ${first.name}.`,
        {
          help: `Only the plan review writes them. Restore the section from \`git show ${shortId(base.commit.id)}:${plan.path}\`.`,
          severity: first.memberSeverity,
        },
      );
    } else if (changed) {
      report(
        section?.at ?? plan.at,
        `Commit ${shortId(changed.commit.id)} changed the ratified decisions, which were later restored.`,
        {
          help: "Review again any task that was approved in between.",
          severity: "warning",
        },
      );
    }
  },
});
