import { rolesIn, specialistIn } from "../../model/handoff/roles";
import { TaskDocument } from "../../model/handoff/task-document";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/lead",
  summary: "Each document is written by a role that leads its stage, and the tech lead closes the task.",
  severity: "error",
  appliesTo: [TaskDocument],
  check(document, report) {
    const { run, type, stage, authors, doc } = document;
    const leads = run.data.authors[type.id] ?? stage?.leads ?? [];
    if (leads.length === 0 || authors.some((role) => leads.includes(role))) return;
    const field = document.field("role");
    const help = `Have that role write or sign it, with \`role: ${leads[0]}\` in the frontmatter.`;
    if (
      field &&
      (authors.length > 0 || specialistIn(run.data, field.text) || doc.frontmatter?.contains(field.at))
    ) {
      report(
        field.valueAt,
        `The ${type.title} is led by ${quote(field.value)}; expected ${listOf(leads, "or")}.`,
        {
          help,
          cause: `unfilled ${field.at.file}:${field.at.line}`,
        },
      );
    } else if (!rolesIn(run.data, doc.body.source).some((role) => leads.includes(role))) {
      report(
        document.at,
        `The ${type.title} does not say which role leads it; expected ${listOf(leads, "or")}.`,
        { help, severity: "warning" },
      );
    }
  },
});
