import { expect, test } from "vitest";
import planned, { commitTask } from "../../support/fixtures/subagent-driven-development";

const CITES =
  "Follows `DESIGN.md`, `docs/designs/greet/review-verdict.md`, `docs/designs/greet/tokens/` and `docs/designs/greet/components/*.md`.";
const designed = (text = CITES) =>
  planned()
    .set("/DESIGN.md", "# Identity\n")
    .set("/docs/designs/greet/review-verdict.md", "# Design Review Verdict\n\nDesign identity gap: none\n")
    .set("/docs/designs/greet/tokens/colours.json", "{}")
    .set("/docs/designs/greet/components/card.md", "# Card\n")
    .plan("## Tasks", `## Tasks\n\n${text}`);
const WARNING = ["warning sdd/design-sources"];

test("a plan that cites its design passes, whatever becomes of the design", () => {
  const repo = commitTask(designed().build(), 1);
  expect(repo.remove("docs/designs").commit().problems()).toEqual([]);
});

test("an interface with no design", () => {
  expect(planned().plan("src/greet.py", "src/greet.css").problems()).toEqual(WARNING);
});

test("the visual identity is not cited", () => {
  expect(designed(CITES.replace("`DESIGN.md`,", "")).problems()).toEqual(WARNING);
});

test("a cited path does not exist", () => {
  expect(designed().delete("/docs/designs/greet/tokens/colours.json").problems()).toEqual(WARNING);
});

test.each([
  ["", WARNING],
  ["Design identity gap: dark colours.", WARNING],
  ["Design identity gap: dark colours. User decision: light only.", []],
])("a recorded identity gap, and the plan says %j", (text, problems) => {
  const change = designed(`${CITES}\n\n${text}`).set(
    "/docs/designs/greet/intent.md",
    "## Design identity gap\n\nDark colours are undefined.\n",
  );
  expect(change.problems()).toEqual(problems);
});
