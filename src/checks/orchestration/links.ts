import { nearest } from "../../markdown/names";
import { folderOf } from "../../model/orchestration/data";
import { Design } from "../../model/orchestration/documents";
import { governingLines, type Link } from "../../model/orchestration/links";
import { Plan } from "../../model/orchestration/plan";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/links",
  summary: "A plan lists its design, and each document or test skeleton that is cited exists.",
  severity: "error",
  appliesTo: [Plan, Design],
  check(document, report) {
    const { run, links } = document;
    const { repository } = run.project;
    // A finished run does not answer for what later work moved or removed.
    const broken = links.filter(({ path }) => path === undefined);
    const existedOnce = ({ readings }: Link): boolean =>
      run.state === "closed" && readings.some((path) => repository.history(path).commits.length > 0);
    repository.expectHistories(broken.flatMap(({ readings }) => readings));
    for (const link of broken.filter((one) => !existedOnce(one))) {
      const { kind, written, at } = link;
      const title = kind === "skeleton" ? "test skeleton" : run.protocol.type(kind).title;
      const near =
        kind === "skeleton" ? undefined : nearest(nameOf(written), run.catalog.filesOf(kind), nameOf);
      report(at, `The ${title} ${quote(written)} does not exist.`, {
        help: near
          ? `Did you mean ${quote(near)}? Otherwise add the file.`
          : "Correct the path, or add the file.",
        cause: `missing ${kind} ${nameOf(written)}`,
      });
    }
    if (document.kind !== "plan" || links.some(({ kind }) => kind === "design")) return;
    const line = governingLines(run.catalog, document.doc).find(({ kind }) => kind === "design");
    const at = (line ?? document.doc.section("Governing Documents") ?? document).at;
    const path = run.members.design[0] ?? `${folderOf(run.protocol, "design")}/${run.id}-design.md`;
    report(at, "The plan names no Design Doc, and work that needs a plan needs a design.", {
      help: `Under \`## Governing Documents\`, add ${quote(`- Design Doc: ${path}`)}.`,
      cause: line && `unfilled ${at.file}:${at.line}`,
    });
  },
});
