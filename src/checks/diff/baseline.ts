import { commitIdIn, commitIdsIn, isSameCommit } from "../../model/recursive/diff-basis";
import { RecursiveRun } from "../../model/recursive/run";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "diff/baseline",
  summary: "The diff basis names one commit of this repository.",
  severity: "error",
  appliesTo: [RecursiveRun],
  needs: "audit",
  check(run, report) {
    const field = run.basisField("Normalized baseline");
    if (!field || field.isEmpty) return;
    const declared = run.declaredBaseline;
    if (!declared) {
      report(
        field.valueAt,
        `\`Normalized baseline\` is ${quote(field.value)}; expected a commit id, since a branch moves.`,
        {
          help: "Write the id that `git rev-parse` gives for the commit that the work started from.",
        },
      );
      return;
    }
    for (const name of ["Baseline reference", "Normalized diff command"]) {
      const other = run.basisField(name);
      const ids =
        name === "Baseline reference" ? [commitIdIn(other) ?? []].flat() : commitIdsIn(other?.value ?? "");
      if (!other || ids.length === 0 || ids.some((id) => isSameCommit(id, declared))) continue;
      // A merge base differs from the commit that it was derived from.
      if (name === "Baseline reference" && run.worktree?.choice("Baseline type") !== "local commit") continue;
      report(
        other.valueAt,
        `${quote(name)} names ${listOf(ids)}, and \`Normalized baseline\` is ${quote(declared)}.`,
        {
          help: "Name the same commit in both.",
        },
      );
    }

    // Receipts of ours outlive the commit, which a squash or a shallow clone may take away.
    const isSelfContained = run.lockables.every((file) => file.pinningReceipt);
    if (isSelfContained && (run.state === "closed" || run.project.repository.isShallow)) return;
    if (!run.baseline) {
      report(
        field.valueAt,
        `The baseline ${quote(declared)} is not a commit of this repository, so nothing was compared with the diff.`,
        {
          help: "Fetch the branch that holds it, or correct the id.",
        },
      );
    }
  },
});
