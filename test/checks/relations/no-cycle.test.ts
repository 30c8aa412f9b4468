import { expect, test } from "vitest";
import change, { PLAN } from "../../support/fixtures/relations";

test("a circle is reported once", () => {
  expect(change().edit(PLAN, "After: none", "After: T2").build().lint().findings).toMatchObject([
    { rule: "relations/no-cycle", line: 12, message: expect.stringContaining("T1 → T2 → T1") },
  ]);
});

test("an item that waits for itself", () => {
  expect(change().edit(PLAN, "After: T1", "After: T1, T2").problems()).toEqual(["error relations/no-cycle"]);
});
