import type { TaskLabel } from "../../model/sdd/data";
import type { Plan } from "../../model/sdd/plan";
import type { Task } from "../../model/sdd/task";
import type { Part } from "../../model/sdd/task-parts";
import { quote } from "../../model/wording";
import type { Report } from "../rule";

/** The part of a task if it says something. One that is absent or empty is reported; a placeholder has its own rule. */
export function filledPart(
  { conventions }: Plan,
  task: Task,
  label: TaskLabel,
  content: string,
  report: Report,
): Part | undefined {
  const part = task.part(label);
  if (part && !part.isEmpty) return part;
  if (task.isCutOff || part?.isPlaceholder) return undefined;
  const name = conventions.named(label);
  if (!part) {
    report(task.at, `Task ${task.name} has no ${name}.`, {
      help: `Add \`**${conventions.data.labels[label][0]}:**\` with ${content}.`,
    });
  } else {
    const found = part.text === "" ? "is empty" : `is ${quote(part.text)}`;
    report(part.at, `${name} of task ${task.name} ${found}; expected ${content}.`);
  }
  return undefined;
}
