import type { Citation } from "../../markdown/citations";
import { unresolvedCitations } from "../../model/handoff/cited";
import { Handoff } from "../../model/handoff/handoff";
import { listOf, quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/inputs",
  summary: "The files that a handoff cites as its inputs exist.",
  severity: "error",
  appliesTo: [Handoff],
  check(handoff, report) {
    const cited =
      handoff.field("Inputs")?.citations.filter(({ certain, path }) => certain && !/[*{]/.test(path)) ?? [];
    const missing = unresolvedCitations(handoff, cited);
    const isDocument = ({ path }: Citation): boolean => path.endsWith(".md");
    for (const { at, path } of missing.filter(isDocument)) {
      const type = handoff.run.protocol.types.find(({ definition }) => definition.match === nameOf(path));
      report(at, `The input ${quote(path)} does not exist.`, {
        help: "Correct the path, which starts at the repository's root or at the task's folder, or add the file.",
        cause: type && !handoff.run.has(type) ? `missing document ${type.id}` : undefined,
      });
    }
    const others = missing.filter((citation) => !isDocument(citation));
    if (!others[0]) return;
    report(others[0].at, `No file of the repository matches ${listOf(others.map(({ path }) => path))}.`, {
      help: "Correct each path, or commit the file.",
      severity: "warning",
    });
  },
});
