import { expect, test } from "vitest";
import { PATHS } from "../../support/fixtures/orchestration";
import { after, medium } from "../../support/fixtures/orchestration-flows";

test("accepted before the user decided", () => {
  expect(after(medium, "adrReviewed").edit(PATHS.adr, "Proposed", "Accepted").repo.problems()).toEqual([
    "error orchestration/adr-decision",
  ]);
});

test("accepted though the user rejected it", () => {
  expect(
    after(medium, "adrReviewed")
      .approve("adr", "rejected")
      .edit(PATHS.adr, "Proposed", "Accepted")
      .repo.problems(),
  ).toEqual(["error orchestration/adr-decision"]);
});

test("the status may change under the approval, and nothing else", () => {
  expect(
    after(medium, "adrAccepted").edit(PATHS.adr, "are streamed", "are buffered").repo.problems(),
  ).toEqual(["error flow/approved-unchanged"]);
});
