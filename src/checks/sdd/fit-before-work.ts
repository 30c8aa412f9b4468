import { Plan } from "../../model/sdd/plan";
import type { Task } from "../../model/sdd/task";
import type { FileVersion } from "../../snapshot/history";
import { defineRule } from "../rule";
import { type Fault, faultsOf } from "./fitness";

const faultIn = (faults: Fault[], task: Task | undefined): Fault | undefined =>
  task && faults.find(({ at }) => at.line >= task.at.line && at.line <= task.end);

export default defineRule({
  id: "sdd/fit-before-work",
  summary: "A task is carried out only while the plan's text for it is sound.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { run } = plan;
    const isAsItStands = ({ blob = "" }: FileVersion): boolean =>
      run.project.repository.blobs.read(blob).text === plan.doc.saved;
    if (run.history.versions.every(isAsItStands)) return;
    const judged = new Map<unknown, { earlier: Plan; faults: Fault[] }>();
    let remaining: Fault[] | undefined;
    for (const { task, commit } of run.execution.taskCommits) {
      const version = run.history.at(commit.id);
      if (!version) continue;
      const earlier = judged.get(version)?.earlier ?? run.planIn(version);
      const faults = judged.get(version)?.faults ?? faultsOf(earlier);
      judged.set(version, { earlier, faults });
      const fault = faultIn(faults, earlier.task(task.id));
      if (!fault) continue;
      // A fault that is still in the plan is reported where it stands.
      remaining ??= faultsOf(plan);
      if (faultIn(remaining, task)) continue;
      report(
        task.at,
        `Commit ${commit.name} carried out task ${task.name} before the plan was mended: ${fault.message}`,
        {
          help: "Mending the plan afterwards is not enough. Do the task again from the mended text, in a commit that replaces this one.",
          severity: commit.memberSeverity,
        },
      );
    }
  },
});
