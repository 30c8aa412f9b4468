import { Lockable } from "../../model/recursive/lockable";
import { statedVerdict } from "../../model/recursive/verdict";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "gate/tasks-done",
  summary: "No task is open under TODO or in a gate section once a file is approved.",
  severity: "error",
  appliesTo: [Lockable],
  check(file, report) {
    const isApproved = file.lock !== undefined || file.gate("Approval")?.value === "PASS";
    // The TDD log ends in a gate, but it is a log, and may note work that belongs to a later phase.
    const gateSections = file.gates.filter(({ title }) => !title.endsWith("Log")).map((gate) => gate.section);
    for (const section of [file.doc.section("TODO"), ...gateSections]) {
      // A list of verdicts to choose from is not a list of tasks.
      const open =
        section?.tasks.filter((task) => !task.done && !statedVerdict(file.run.protocol, task)) ?? [];
      const [first] = open;
      if (!section || !first) continue;
      const others =
        open.length > 1
          ? `, and so ${open.length === 2 ? "is 1 more" : `are ${open.length - 1} more`} under ${quote(section.title)}`
          : "";
      report(first.at, `The task ${quote(first.text)} is open${others}.`, {
        help: "Do the work, then mark it `[x]`. No other mark counts as done.",
        severity: isApproved ? undefined : "todo",
      });
    }
  },
});
