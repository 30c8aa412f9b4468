import { embeddedHandoffBefore } from "../../model/handoff/embedded";
import { HandoffRun } from "../../model/handoff/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/recorded",
  summary: "Each stage from execution on is opened by a handoff file.",
  severity: "error",
  appliesTo: [HandoffRun],
  evenInDrafts: true,
  check(run, report) {
    // What an unreadable handoff opens is not known, and it is reported on its own.
    if (run.pathsOf(run.protocol.type("handoff")).length > run.handoffs.length) return;
    for (const [rank, stage] of run.data.stages.entries()) {
      const output = run.output(stage);
      if (!stage.entry || !output || run.handoffsInto(stage).length > 0) continue;
      const file = `handoffs/<NNN>-${stage.entry.sender}-to-${stage.leads[0]}.md`;
      const keys = `\`target_phase: ${stage.phases[0]}\` and \`readiness_status: ${stage.entry.readiness[0]}\``;
      const embedded = embeddedHandoffBefore(run, rank);
      if (embedded) {
        report(
          embedded.at,
          `The handoff into ${stage.id} is only the section ${quote(embedded.title)}; expected a file of its own.`,
          {
            help: `Move it to \`${file}\`, with ${keys}.`,
            severity: "warning",
          },
        );
      } else {
        report(output.at, `The ${stage.id} stage has started, and no handoff leads into it.`, {
          help: `Write \`${file}\` with ${keys}, and have its receiver challenge it.`,
        });
      }
    }
  },
});
