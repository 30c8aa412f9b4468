import { Phase } from "../../model/recursive/phase";
import { quote } from "../../model/wording";
import { checkCitedPaths } from "../cited-paths";
import { defineRule } from "../rule";

export default defineRule({
  id: "evidence/qa",
  summary: "QA that an agent carried out cites its evidence.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const mode = phase.choice("QA Execution Mode");
    const evidence = phase.section("Evidence and Artifacts");
    if (mode === undefined || mode === "human" || !evidence) return;
    const cited = [evidence, phase.section("QA Execution Record")].flatMap((part) =>
      phase.anchor.paths.in(part),
    );
    if (cited.some(({ state }) => state === "found")) return;
    checkCitedPaths(phase.anchor, cited, report);
    if (cited.length > 0) return;
    report(evidence.at, `QA was ${mode}, and no evidence is cited.`, {
      help: `Save the logs or screenshots under ${quote(`/${phase.run.folder}/evidence/`)}, and cite them here.`,
      cause: `unfilled ${phase.path}:${evidence.entries[0]?.at.line}`,
    });
  },
});
