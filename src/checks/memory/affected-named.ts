import { Document } from "../../markdown/document";
import { Phase } from "../../model/recursive/phase";
import { memoryDocuments } from "../../model/recursive/shared-files";
import { quote } from "../../model/wording";
import { coverageOf } from "../../snapshot/globs";
import { type Content, nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** The paths that a CURRENT memory document speaks for, by its text. */
const coverageByText = new WeakMap<Content, ((path: string) => boolean) | undefined>();

function coverageIn(path: string, content: Content): ((path: string) => boolean) | undefined {
  if (coverageByText.has(content)) return coverageByText.get(content);
  const { body } = new Document(path, (content.text ?? "").split(/\n## /, 1)[0] ?? "");
  const isCurrent = body.field("Status")?.choice(["CURRENT"]) !== undefined;
  const cited = ["Owns-Paths", "Watch-Paths"].flatMap((name) => body.field(name)?.citations ?? []);
  coverageByText.set(content, isCurrent ? coverageOf(cited.map((citation) => citation.path)) : undefined);
  return coverageByText.get(content);
}

export default defineRule({
  id: "memory/affected-named",
  summary: "Phase 8 names each current memory document whose paths the run changed.",
  severity: "warning",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const section = phase.section("Affected Memory Docs");
    const changed = section && phase.anchor.diff?.productChanges;
    if (!section || !changed?.length) return;
    const { tree } = phase.anchor;
    for (const path of memoryDocuments(tree, (one) => !phase.doc.text.includes(nameOf(one)))) {
      const covers = coverageIn(path, tree.read(path));
      const change = covers && changed.find((one) => covers(one.path));
      if (!change) continue;
      report(
        section.at,
        `${quote(path)} speaks for ${quote(change.path)}, which this run changed, and is not named here.`,
        {
          help: "Check that document against the change, and say here whether it still holds.",
        },
      );
    }
  },
});
