import { declared } from "../../model/relations/declared";
import { idKey, repeats } from "../../model/relations/ids";
import { Scope } from "../../model/scope";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "relations/unique-ids",
  summary: "No id is defined twice.",
  severity: "error",
  appliesTo: [Scope],
  check(scope, report) {
    for (const relation of declared(scope, "unique-ids")) {
      for (const { first, repeat } of repeats(relation.items, ({ id }) => idKey(id))) {
        const file = first.at.file === repeat.at.file ? "" : ` of ${quote(first.at.file)}`;
        report(
          repeat.at,
          `${quote(repeat.id)} is already defined on line ${first.at.line}${file}; expected each id once.`,
          relation.details("Give this one an id of its own."),
        );
      }
    }
  },
});
