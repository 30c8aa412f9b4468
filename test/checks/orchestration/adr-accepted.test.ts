import { expect, test } from "vitest";
import crossLayer, { designed, PATHS } from "../../support/fixtures/orchestration";

test("a proposed ADR is one finding, on its status", () => {
  expect(crossLayer().edit("adr", "Accepted", "Proposed").findings()).toMatchObject([
    { rule: "orchestration/adr-accepted", file: PATHS.adr, line: 5 },
  ]);
});

test("a rejected ADR", () => {
  expect(designed().edit("adr", "Accepted", "Rejected").findings()).toMatchObject([
    { rule: "orchestration/adr-accepted", file: PATHS["backend-design"], line: 7 },
  ]);
});

test("accepted only after the design was committed", () => {
  expect(
    designed()
      .edit("adr", "Accepted", "Proposed")
      .build()
      .edit(PATHS.adr, "Proposed", "Accepted")
      .commit()
      .problems(),
  ).toEqual(["warning orchestration/adr-accepted"]);
});

test("superseded after the design was written", () => {
  expect(
    designed().build().edit(PATHS.adr, "Accepted", "Superseded by ADR-0002").commit().problems(),
  ).toEqual([]);
});

test("an ADR that a remark names is not rested on", () => {
  expect(
    designed()
      .edit("backend-design", "rows are streamed", "unlike ADR-0002")
      .set("docs/adr/ADR-0002-cache.md", "## Status\n\nProposed\n")
      .problems(),
  ).toEqual([]);
});
