import { Phase } from "../../model/recursive/phase";
import { failingAnswers } from "../../model/recursive/routed-answer";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "routing/answers-kept",
  summary: "A routed call that answered with a failing verdict is recorded as a failure.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    if (!phase.isAudited || !phase.passes) return;
    const { run, delegation } = phase;
    for (const { metadataPath, answerPath, bundlePath, words } of failingAnswers(run)) {
      const citing = run.records.filter((record) =>
        run
          .filesCitedIn(record.routing("Output Capture Paths"))
          .some((path) => [metadataPath, answerPath].includes(path)),
      );
      if (citing.some(({ failure }) => failure)) continue;
      const record = citing.find((one) => one.phase === phase);
      const answer = `${quote(answerPath)} ends in ${quote(words)}`;
      if (record) {
        report(record.verdict?.entry.at ?? record.at, `${answer}, and this record of it does not.`, {
          help: "Give the verdict that came back. Then repair the work, and make the call again.",
        });
      } else if (
        citing.length === 0 &&
        run.bundles.some((one) => one.path === bundlePath && one.phase === phase)
      ) {
        const at = delegation.verification("Reviewed Action Records")?.at ?? phase.at;
        report(at, `${answer}, and this phase passes with no record of that call.`, {
          help: `Run \`recursive action --from-attempt ${nameOf(metadataPath)}\`. Then repair the work, and make the call again.`,
        });
      }
    }
  },
});
