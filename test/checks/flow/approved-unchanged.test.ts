import { expect, test } from "vitest";
import { finished, PLAN, reviewed } from "../../support/fixtures/journal";

test("an edit is reported on the document; ticks and line ends are no edit", () => {
  const repo = reviewed().edit(PLAN, "[ ]", "[X]").edit(PLAN, /\n/g, " \r\n");
  expect(repo.problems()).toEqual([]);
  expect(repo.edit(PLAN, "form", "page").lint().findings).toMatchObject([
    { rule: "flow/approved-unchanged", severity: "error", file: PLAN },
  ]);
});

test("the documents of a finished run may move on", () => {
  expect(finished().edit(PLAN, "form", "page").commit().problems()).toEqual([]);
});
