import { BLANK } from "../../model/documents/run-document";
import { type Adr, Design, statusIn, type WorkDocument } from "../../model/orchestration/documents";
import type { Link } from "../../model/orchestration/links";
import { documentAt } from "../../model/orchestration/past";
import { Plan } from "../../model/orchestration/plan";
import { firstCommit } from "../../model/relations/commit-order";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** The ADR's status in the first commit where the finished document cites it, where git shows one. */
function statusWhenCited({ run, path }: WorkDocument, adr: Adr, { written }: Link): string | undefined {
  const holds = (text: string): boolean => text.includes(nameOf(written)) && !text.includes(BLANK);
  const commit = firstCommit(run.project.repository, path, { holds });
  const then = commit === undefined ? undefined : documentAt(adr, commit);
  return then && statusIn(run.protocol, then)?.value;
}

export default defineRule({
  id: "orchestration/adr-accepted",
  summary: "The ADRs that a design or a plan rests on were accepted before it was written.",
  severity: "error",
  appliesTo: [Design, Plan],
  check(document, report) {
    const { run, links, isDraft } = document;
    for (const link of links) {
      const adr = link.kind === "adr" ? run.adrs.find(({ path }) => path === link.path) : undefined;
      const status = adr?.status;
      // An illegal status has its own finding.
      if (!adr || !status?.value) continue;
      const cause = `unaccepted ${adr.path}`;
      if (status.value === "Proposed") {
        report(
          status.at,
          "This ADR is still `Proposed`, and a design or plan rests on it; expected `Accepted`.",
          {
            help: "Ask the user to decide. Then write `Accepted`, or write `Rejected` and change what rests on it.",
            severity: isDraft ? "todo" : undefined,
            cause,
          },
        );
        continue;
      }
      // The text may cite a retired decision as such.
      if (
        status.value !== "Accepted" &&
        link.text.toLowerCase().includes(status.value.toLowerCase().slice(0, -1))
      )
        continue;
      const then = statusWhenCited(document, adr, link);
      if (then === "Accepted") continue;
      if (status.value === "Accepted") {
        if (then === undefined) continue;
        report(
          link.at,
          `${quote(adr.name)} was ${quote(then)} in the commit that first rested on it; expected \`Accepted\`.`,
          {
            help: "Check that this document still fits the decision as accepted. Commit an ADR's acceptance with the design, or before it.",
            severity: "warning",
            cause,
          },
        );
      } else if (then !== undefined || run.state === "open") {
        report(
          link.at,
          `This rests on ${quote(adr.name)}, which is ${quote(status.value)}; expected \`Accepted\`.`,
          {
            help: "Rest on the decision that holds now, or remove the reference.",
            cause,
          },
        );
      }
    }
  },
});
