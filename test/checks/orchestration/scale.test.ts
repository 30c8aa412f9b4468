import { expect, test } from "vitest";
import { designed } from "../../support/fixtures/orchestration";
import { smallRun } from "../../support/fixtures/orchestration-flows";

test("a small run has a journal and no documents", () => {
  expect(smallRun().build().lint()).toMatchObject({
    findings: [],
    runs: [{ id: "export", protocol: "orchestration", state: "open" }],
  });
});

test("a design in small work", () => {
  const run = designed();
  Object.assign(run.files, smallRun().files);
  expect(run.problems()).toEqual(["error orchestration/scale"]);
});
