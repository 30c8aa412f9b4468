import { findCitations } from "../../markdown/citations";
import { type DeclaredRelation, declared } from "../../model/relations/declared";
import { unresolved } from "../../model/relations/ids";
import { locate } from "../../model/relations/paths";
import { Scope } from "../../model/scope";
import { listOf, quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

function checkPaths(relation: DeclaredRelation, report: Report): void {
  for (const citation of relation.passages.flatMap(({ text, at }) => findCitations(text, at))) {
    if (!citation.certain || locate(relation.scope.snapshot, citation) !== undefined) continue;
    report(
      citation.at,
      `${quote(citation.path)} does not exist.`,
      relation.details(
        "Correct the path, which starts at this file or at the repository's root, or add the file.",
      ),
    );
  }
}

function checkIds(relation: DeclaredRelation, report: Report): void {
  const { items, scope, definition } = relation;
  // A document that is missing or unreadable has its own finding.
  if (relation.documents(definition.items?.document).length === 0) return;
  const references = relation.mentionsIn(relation.passages);
  const defined = items.map(({ id }) => id);
  const titleOf = (id = ""): string => quote(scope.protocol.type(id).title);
  for (const { id, at } of unresolved(references, defined)) {
    report(
      at,
      `${quote(id)} is not defined in ${titleOf(definition.items?.document)}.`,
      relation.details(
        defined.length > 0 ? `Define it there, or name ${listOf(defined, "or")}.` : "Define it there.",
      ),
    );
  }
  const referrers = relation.documents(definition.from?.document);
  if (!definition.every || referrers.length === 0) return;
  const named = references.map(({ id }) => id);
  const where = definition.from?.field ?? definition.from?.section;
  for (const { id, at } of unresolved(items, named)) {
    report(at, `Nothing in ${titleOf(definition.from?.document)} refers to ${quote(id)}.`, {
      ...relation.details(`Name it there${where ? `, under ${quote(where)}` : ""}.`),
      ...(referrers.some(({ isDraft }) => isDraft) && { severity: "todo" }),
    });
  }
}

export default defineRule({
  id: "relations/references",
  summary: "Each id or path that a document refers to exists.",
  severity: "error",
  appliesTo: [Scope],
  check(scope, report) {
    for (const relation of declared(scope, "references")) {
      if (relation.definition.items) checkIds(relation, report);
      else checkPaths(relation, report);
    }
  },
});
