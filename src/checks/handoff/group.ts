import { groupOf } from "../../model/handoff/group";
import { rolesIn } from "../../model/handoff/roles";
import { HandoffRun } from "../../model/handoff/run";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/group",
  summary: "The discussion group has the members that the task demands, and each leaves a challenge.",
  severity: "error",
  appliesTo: [HandoffRun],
  check(run, report) {
    const plan = run.document("delivery-plan");
    if (!plan) return;
    const { data, changeKinds } = run;
    const kindsAt = plan.field("change_kinds")?.valueAt ?? plan.at;
    const kinds = Object.keys(data.groups);
    const unknown = changeKinds.filter((kind) => !kinds.includes(kind));
    if (unknown.length > 0) {
      report(kindsAt, `\`change_kinds\` has ${listOf(unknown)}; expected any of ${listOf(kinds)}.`, {
        help: "Separate them with commas, or write `none`.",
      });
    }
    if (!plan.field("change_kinds"))
      run.notes.add(
        "A delivery plan with no `change_kinds` was not checked for the members that its kind of task demands.",
      );

    const prd = run.document("prd");
    if (prd && changeKinds.includes("ui") && !rolesIn(data, prd.doc.body.source).includes(data.designer)) {
      report(prd.at, `The plan declares UI work, and the PRD does not involve ${data.designer}.`, {
        help: `Have ${data.designer} set the first constraints on the experience, and name that role in the PRD.`,
      });
    }

    const group = groupOf(run);
    if (!group) return;
    const absent = [
      ...new Set(changeKinds.flatMap((kind) => (kinds.includes(kind) && data.groups[kind]) || [])),
    ].filter((role) => !group.members.includes(role));
    if (absent.length > 0) {
      report(
        group.at,
        `The discussion group lacks ${listOf(absent)}, which a task of the kind ${listOf(changeKinds)} demands.`,
        {
          help: "Bring each into the group, and record a challenge from each.",
        },
      );
    }
    const silent = group.isListed
      ? group.members.filter((role) => role !== data.arbiter && !group.challengers.includes(role))
      : [];
    if (silent.length > 0) {
      report(
        group.at,
        `No challenge is recorded from ${listOf(silent)}; each member leaves one before the design review.`,
        {
          help: "Add each one's challenge to the requirement challenge session, with a `Role` (`角色`) label or column.",
        },
      );
    }
  },
});
