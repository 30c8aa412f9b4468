import { expect, test } from "vitest";
import { planned } from "../../support/fixtures/orchestration";

const withNoSpec = (line: string) =>
  planned()
    .delete("ui-spec")
    .section("frontend-design", "Referenced UI Spec", null)
    .edit("plan", /- UI Spec.*\n/, line)
    .edit("plan", /docs.ui-spec.*; /, "");

test("frontend work with no UI Spec", () => {
  expect(withNoSpec("").problems()).toEqual(["warning orchestration/ui-spec"]);
});

test("an omission with its reason", () => {
  expect(withNoSpec("- UI Spec: N/A — the toolbar button is reused\n").problems()).toEqual([]);
});

test("a component twice", () => {
  expect(planned().edit("ui-spec", "Idle,", "### Component: ExportButton\n\nIdle,").problems()).toEqual([
    "warning orchestration/ui-spec",
  ]);
});

test("an open item under a design", () => {
  expect(
    planned()
      .section(
        "ui-spec",
        "Open Items",
        "| ID | Description |\n|---|---|\n| TBD-01 | The label |\n| TBD-02 | Resolved: an icon |",
      )
      .problems(),
  ).toEqual(["warning orchestration/ui-spec"]);
});
