import { expect, test } from "vitest";
import crossLayer, { older, PATHS } from "../../support/fixtures/orchestration";

test("a design that does not exist", () => {
  expect(
    older()
      .edit("plan", "(../design/export-backend-design.md)", "(../design/export-backnd-design.md)")
      .findings(),
  ).toMatchObject([
    { rule: "orchestration/links", line: 8, help: expect.stringContaining("export-backend-design.md") },
  ]);
});

test("a plan that names no design", () => {
  expect(
    older()
      .edit("plan", /- Design Doc.*\n/, "- Design Doc: None\n")
      .problems(),
  ).toEqual(["error orchestration/links"]);
});

test("a skeleton that does not exist", () => {
  expect(crossLayer().delete("skeleton").problems()).toEqual(["error orchestration/links"]);
});

test("no skeletons at all", () => {
  expect(
    crossLayer()
      .delete("skeleton")
      .edit("plan", /skeletons: .*/, "skeletons: None")
      .problems(),
  ).toEqual([]);
});

test("a missing ADR is one finding, however often it is cited", () => {
  expect(crossLayer().delete("adr").problems()).toEqual(["error orchestration/links"]);
});

test("an ADR cited by its number", () => {
  expect(
    crossLayer()
      .edit("plan", PATHS.adr, "ADR-1")
      .edit("backend-design", PATHS.adr, "**ADR-0001**")
      .problems(),
  ).toEqual([]);
});

test("designs nested under one label", () => {
  expect(
    crossLayer()
      .edit(
        "plan",
        /- Design Doc.*\n.*\n/,
        "- **Design Docs**:\n  - Backend: `export-backend-design.md`\n  - Frontend: `docs/design/export-frontend-design.md`\n",
      )
      .problems(),
  ).toEqual([]);
});

test("a finished run outlives its skeleton", () => {
  expect(crossLayer().finished().build().remove(PATHS.skeleton).commit().problems()).toEqual([]);
});
