import { nameKey } from "../../markdown/names";
import { laneInName } from "../../model/orchestration/names";
import { laneIn } from "../../model/orchestration/plan";
import { TaskFile } from "../../model/orchestration/task-file";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/task-metadata",
  summary:
    "A task file keeps its task's lane, dependencies and rollback boundary, and is named for that lane.",
  severity: "error",
  appliesTo: [TaskFile],
  check(file, report) {
    const { run, task } = file;
    const { plan } = run;
    if (task && run.fileOf(task.id) !== file) return;
    const written = file.metadata("Executor lane");
    const lane = task?.lane ?? laneIn(run, written);
    if (lane && laneInName(file.path) !== lane) {
      const name = file.name.replace(/(?:-backend|-frontend)?-task-(?=\d)/, `-${lane}-task-`);
      report(
        file.at,
        `The file's name sends it to the ${laneInName(file.path)} executor, and its lane is ${quote(lane)}.`,
        {
          help: `Rename it to ${quote(name)}.`,
        },
      );
    }
    if (!task || !plan) return;
    const differs = (name: string, expected: string): void => {
      const field = file.metadata(name);
      const found = field ? `is ${quote(field.text)}` : "is missing";
      report(
        (field ?? file.source ?? file).at,
        `${quote(name)} ${found}; the plan gives ${quote(task.id)} ${quote(expected)}.`,
        {
          help: `Write ${quote(`- ${name}: ${expected}`)}, or change the plan first.`,
        },
      );
    };
    if (task.lane && (written || plan.isCurrent) && laneIn(run, written) !== task.lane)
      differs("Executor lane", task.lane);
    if (!plan.isCurrent) return;

    const planned = plan.dependencyIdsOf(task);
    const dependencies = file.metadata("Dependencies");
    // A dependency may be given by its task file alone.
    const byFile = (dependencies?.citations ?? []).flatMap(
      ({ path }) => run.taskFileNamed(nameOf(path))?.sourceIds ?? [],
    );
    const named = plan.idsIn(dependencies?.text ?? "", task);
    const copied = new Set(named.length > 0 ? named : byFile);
    const isSound = task.field("Depends on") !== undefined && planned.every((id) => plan.task(id));
    if (isSound && (copied.size !== planned.length || planned.some((id) => !copied.has(id)))) {
      differs("Dependencies", planned.join(", ") || "none");
    }
    const [boundary, copy] = [task.field("Rollback boundary"), file.metadata("Rollback boundary")];
    if (boundary && copy && nameKey(boundary.text) !== nameKey(copy.text))
      differs("Rollback boundary", boundary.text);
  },
});
