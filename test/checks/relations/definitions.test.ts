import { expect, test } from "vitest";
import change, { PROTOCOL } from "../../support/fixtures/relations";

test.each([
  ["check: no-cycle", "check: acyclic", ":16: `relations.3.check` is"],
  ["[spec, plan]", "[spec, plans]", ":24: There is no document `plans`"],
  ["    files: Files\n", "", ":19: This `write-scopes` lacks `files`"],
  ["every: true", "files: Files", ":13: `references` takes no `files`"],
  ['"REQ-#"', "REQ", ":12: `REQ` has no `#`"],
])("a mistake in %j is reported with its line", (from, to, message) => {
  expect(() => change().edit(PROTOCOL, from, to).problems()).toThrow(PROTOCOL + message);
});
