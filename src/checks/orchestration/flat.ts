import { dataOf } from "../../model/orchestration/data";
import { AgentDefinition } from "../../model/orchestration/shared-files";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/flat",
  summary: "No specialist can start other agents.",
  severity: "error",
  appliesTo: [AgentDefinition],
  check({ run, doc }, report) {
    const tools = doc.frontmatter?.field("tools");
    const names = tools?.text.replace(/\([^()]*\)|#.*/g, "").split(/[^\w-]+/) ?? [];
    const found = names.find((name) => dataOf(run.protocol).delegationTools.includes(name));
    if (!tools || !found) return;
    report(
      tools.at,
      `This specialist has the tool ${quote(found)}, and only the orchestrator calls agents.`,
      {
        help: `Remove ${quote(found)} from \`tools\`.`,
      },
    );
  },
});
