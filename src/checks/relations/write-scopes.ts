import { reachable } from "../../model/relations/cycles";
import { declared } from "../../model/relations/declared";
import type { Item } from "../../model/relations/items";
import { overlaps } from "../../model/relations/write-scopes";
import { Scope } from "../../model/scope";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "relations/write-scopes",
  summary: "Items that may run in parallel write different files.",
  severity: "error",
  appliesTo: [Scope],
  check(scope, report) {
    for (const relation of declared(scope, "write-scopes")) {
      const { items, dependencies, definition } = relation;
      const { files = "", dependsOn } = definition;
      const scopeOf = (item: Item): string[] => {
        const { citations = [], text = "" } = item.field(files) ?? {};
        const isFolder = (path: string): boolean => /^\S+\/\S+$/.test(path) || text.includes(`${path}/`);
        return citations
          .filter(({ certain, path }) => certain || isFolder(path) || scope.snapshot.kind(path))
          .map(({ path }) => path);
      };
      const earlier = new Map<Item, Set<Item>>();
      const waitsFor = (item: Item, other: Item): boolean => {
        if (!earlier.has(item))
          earlier.set(
            item,
            reachable(item, (one) => dependencies.get(one) ?? []),
          );
        return earlier.get(item)?.has(other) ?? false;
      };
      const order = dependsOn ? `, or name one under ${quote(dependsOn)} of the other` : "";
      for (const { first, second, path } of overlaps(
        items,
        scopeOf,
        (a, b) => !waitsFor(b, a) && !waitsFor(a, b),
      )) {
        report(
          (second.field(files) ?? second).at,
          `${quote(second.id)} and ${quote(first.id)} both write ${quote(path)}, and neither waits for the other.`,
          relation.details(`Give the file to one of them${order}.`),
        );
      }
    }
  },
});
