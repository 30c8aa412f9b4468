import { Phase } from "../../model/recursive/phase";
import { listOf, quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "delegation/records-listed",
  summary: "A phase lists each of its records that changed files, and only records of its own run.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const { run, delegation } = phase;
    const field = phase.isAudited ? delegation.verification("Reviewed Action Records") : undefined;
    if (!field) return;
    for (const citation of field.citations.filter(({ certain }) => certain)) {
      const [path = citation.path] = run.filesCitedIn({ citations: [citation] });
      const record = run.records.find((one) => one.path === path);
      const help = `List the records in ${quote(`/${run.folder}/subagents/`)}; \`recursive action\` writes one.`;
      if (record) {
        const needsOwn = delegation.mode === "subagent" && delegation.attempts.length === 0;
        if (record.phase === phase || !needsOwn) continue;
        report(
          citation.at,
          `This record is of ${quote(record.phaseType?.id ?? "another phase")}, so it is no audit of this one.`,
          { help, cause: `no accepted attempt ${phase.path}` },
        );
      } else if (!isWithin(path, `${run.folder}/subagents`)) {
        report(citation.at, `${quote(path)} is not an action record of this run.`, { help });
      } else if (!run.snapshot.kind(path)) {
        report(citation.at, `The action record ${quote(path)} does not exist.`, {
          help,
          cause: `missing ${path}`,
        });
      }
    }
    const unlisted = delegation.attempts
      .filter(({ record, standing }) => standing === "unreviewed" && record.written.length > 0)
      .map(({ record }) => `/${record.path}`);
    if (unlisted.length > 0) {
      report(field.at, `${listOf(unlisted)} changed files in this phase, and is not listed here.`, {
        help: "Check each claim against the diff, then list the record.",
      });
    }
  },
});
