import { bareCode } from "../../model/sdd/code";
import { extensionOf } from "../../model/sdd/data";
import { Plan } from "../../model/sdd/plan";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "sdd/no-debug-artifacts",
  summary: "No commit of the run adds a debug statement to code that ships.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, conventions }, report) {
    const artifacts = conventions.data.debugArtifacts.map((one) => ({
      ...one,
      pattern: new RegExp(one.pattern),
    }));
    const { removal } = run.history;
    const end = removal ? run.project.repository.trees.at(removal.id) : run.snapshot;
    const lineIn = (text: string | undefined, line: string): number =>
      (text ?? "").split("\n").findIndex((one) => one.trim() === line);

    for (const commit of run.execution.commits) {
      for (const { path, lines, added } of commit.additions) {
        const extension = extensionOf(path);
        const kinds = artifacts.filter(({ extensions }) => extensions?.includes(extension) ?? true);
        const suspects = added.filter(
          (index) =>
            kinds.some(({ pattern }) => pattern.test(lines[index] ?? "")) ||
            lines[index]?.includes("debugger"),
        );
        const code = suspects.length > 0 ? bareCode(lines, extension) : [];
        for (const index of suspects) {
          const line = lines[index]?.trim() ?? "";
          const kind = kinds.find(({ pattern, inComments }) =>
            pattern.test((inComments ? line : code[index]) ?? ""),
          );
          if (!kind) continue;
          const now = run.snapshot.read(path).text;
          const current = now?.split("\n")[index]?.trim() === line ? index : lineIn(now, line);
          // A line that was taken out again no longer ships, but it did pass the gate.
          const isGone = current < 0 && lineIn(end.read(path).text, line) < 0;
          if (isGone && kind.severity === "warning") continue;
          report(
            { file: path, line: (current < 0 ? index : current) + 1, column: 1 },
            `Commit ${commit.name} adds the debug statement ${quote(line)}${isGone ? ", which was later removed" : ""}.`,
            {
              help: "Remove it, and amend the commit. For output that is meant to stay, use the project's logger.",
              severity: isGone || kind.severity === "warning" ? "warning" : commit.memberSeverity,
            },
          );
        }
      }
    }
  },
});
