import { Bundle } from "../../model/recursive/bundle";
import { commitIdIn, commitIdsIn, isSameCommit } from "../../model/recursive/diff-basis";
import { Phase } from "../../model/recursive/phase";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "diff/same-baseline",
  summary: "Every diff audit and bundle uses the baseline of `00-worktree.md`.",
  severity: "error",
  appliesTo: [Phase, Bundle],
  needs: "audit",
  check(artifact, report) {
    const { run, doc } = artifact;
    const declared = run.declaredBaseline;
    if (!declared || artifact === run.worktree || (artifact instanceof Bundle && !artifact.isCurrent)) return;
    const wrong = ["Normalized baseline", "Normalized diff command"].flatMap((name) => {
      const field = artifact.field(name);
      const expected = run.basisField(name);
      if (!field || field.isEmpty || !expected) return [];
      const ids = name === "Normalized baseline" ? [commitIdIn(field) ?? "?"] : commitIdsIn(field.value);
      return ids.length === 0 || ids.some((id) => isSameCommit(id, declared)) ? [] : [{ field, expected }];
    });
    const [first] = wrong;
    if (!first) return;
    const fix = wrong.map(({ field, expected }) => {
      const { line } = field.at;
      return {
        line,
        remove: 1,
        insert: [(doc.lines[line - 1] ?? "").replace(field.value, () => expected.value)],
      };
    });
    report(
      first.field.valueAt,
      `${quote(first.field.label)} is ${quote(first.field.value)}, and the run's baseline is ${quote(declared)}.`,
      {
        help: "Audit the diff against the baseline of `00-worktree.md`, and copy its six fields.",
        fix: artifact instanceof Phase && artifact.isDraft ? fix : undefined,
        cause: `baseline ${commitIdIn(first.field) ?? artifact.path}`,
      },
    );
  },
});
