import { expect, test } from "vitest";
import { planned } from "../../support/fixtures/orchestration";

const unlisted = () =>
  planned()
    .edit("plan", /- Design Doc: .frontend.*\n/, "")
    .edit("plan", "; AC-003", "");

test("both lanes, and one design", () => {
  expect(unlisted().delete("frontend-design").findings()).toMatchObject([
    { rule: "orchestration/cross-layer", help: expect.stringContaining("export-frontend-design.md") },
  ]);
});

test("a design of the feature is not listed", () => {
  expect(unlisted().findings()).toMatchObject([
    { rule: "orchestration/cross-layer", message: expect.stringContaining("does not list") },
  ]);
});
