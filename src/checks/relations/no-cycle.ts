import { cycles, loopText } from "../../model/relations/cycles";
import { declared } from "../../model/relations/declared";
import { Scope } from "../../model/scope";
import { defineRule } from "../rule";

export default defineRule({
  id: "relations/no-cycle",
  summary: "No item depends on itself, directly or through others.",
  severity: "error",
  appliesTo: [Scope],
  check(scope, report) {
    for (const relation of declared(scope, "no-cycle")) {
      const { items, dependencies, definition } = relation;
      for (const loop of cycles(items, (item) => dependencies.get(item) ?? [])) {
        const [first] = loop;
        if (!first) continue;
        report(
          (first.field(definition.dependsOn ?? "") ?? first).at,
          `The dependencies go round in a circle: ${loopText(loop)}.`,
          relation.details("Drop one of these dependencies, or merge the items."),
        );
      }
    }
  },
});
