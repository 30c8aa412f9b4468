import { Document } from "../../markdown/document";
import { Phase } from "../../model/recursive/phase";
import { memoryDocuments } from "../../model/recursive/shared-files";
import { remembered } from "../../model/remembered";
import { quote } from "../../model/wording";
import { cached } from "../../snapshot/cached";
import { coverageOf } from "../../snapshot/globs";
import { type Content, nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

/** A test for the paths that a memory document speaks for, if it is CURRENT. */
const coverageIn = remembered(({ text = "" }: Content): ((path: string) => boolean) | undefined => {
  const { body } = new Document("", text.split(/\n## /, 1)[0] ?? "");
  if (body.field("Status")?.choice(["CURRENT"]) === undefined) return undefined;
  const cited = ["Owns-Paths", "Watch-Paths"].flatMap((name) => body.field(name)?.citations ?? []);
  return cached(coverageOf(cited.map(({ path }) => path)));
});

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
      const covers = coverageIn(tree.read(path));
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
