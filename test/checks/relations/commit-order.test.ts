import { expect, test } from "vitest";
import change, { PLAN, SPEC } from "../../support/fixtures/relations";

const addedLater = (path: string) =>
  change()
    .delete(path)
    .build()
    .write({ [path]: change().get(path) })
    .commit();

test("the plan was committed before the spec", () => {
  expect(addedLater(SPEC).problems()).toEqual(["error relations/commit-order"]);
});

test("the plan follows, and the spec is edited afterwards", () => {
  expect(addedLater(PLAN).edit(SPEC, "as CSV", "as a CSV file").commit().problems()).toEqual([]);
});

test("a shallow clone cannot tell", () => {
  expect(addedLater(SPEC).clone("--depth=1").problems()).toEqual(["unchecked"]);
});
