import { ActionRecord } from "../../model/recursive/action-record";
import { commitIdsIn, isSameCommit } from "../../model/recursive/diff-basis";
import { staleArtifact } from "../../model/recursive/staleness";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "record/fresh",
  summary: "A record that a passing phase relies on speaks of the present artifact and the run's baseline.",
  severity: "error",
  appliesTo: [ActionRecord],
  check(record, report) {
    const { phase, run } = record;
    if (!record.isAccepted || !phase?.passes) return;
    const help = "Have the present work checked again, and record that with `recursive action`.";
    for (const { at, reason } of staleArtifact(record, "Current Artifact")) {
      report(at, `This record is stale: ${reason}.`, { help, cause: `stale ${phase.path} ${reason}` });
    }
    const basis = record.input("Diff Basis");
    const ids = commitIdsIn(basis?.text ?? "");
    const declared = run.declaredBaseline;
    if (basis && declared && ids.length > 0 && !ids.some((id) => isSameCommit(id, declared))) {
      report(
        basis.valueAt,
        `\`Diff Basis\` names ${listOf(ids)}, and the run's baseline is ${quote(declared)}.`,
        { help, cause: `baseline ${ids[0]}` },
      );
    }
  },
});
