import { RecursiveRun } from "../../model/recursive/run";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "run/profile",
  summary: "The requirements name a workflow version that exists.",
  severity: "error",
  appliesTo: [RecursiveRun],
  evenInDrafts: true,
  check(run, report) {
    const requirements = run.phase("00-requirements");
    const { profileField, profile } = run;
    const names = Object.keys(run.protocol.definition.profiles ?? {});
    if (!requirements) return;
    if (!profileField) {
      report(
        requirements.at,
        `There is no \`Workflow version\`, so this run counts as ${quote(profile)} and the audit rules are off.`,
        {
          severity: "warning",
          help: `For a new run, add \`Workflow version: ${names[0]}\`.`,
        },
      );
      return;
    }
    // The last profile is what a run falls back to, and cannot be asked for.
    const allowed = names.slice(0, -1);
    if (profileField.choice(allowed) === undefined) {
      report(
        profileField.valueAt,
        `\`Workflow version\` is ${quote(profileField.value)}; expected ${listOf(allowed, "or")}.`,
        {
          help: `New runs use \`${names[0]}\`, and this one is checked as such.`,
        },
      );
    }
  },
});
