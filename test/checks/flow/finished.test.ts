import { expect, test } from "vitest";
import planned, { finished, reviewed } from "../../support/fixtures/journal";

const summary = (text = "The form is done.") => ({
  "docs/changes/login/summary.md": `# Summary\n\n${text}\n`,
});

test("a closing document while the flow is open; a draft of one claims nothing", () => {
  const repo = reviewed();
  expect(repo.write(summary("<describe the result>")).problems()).toEqual([]);
  expect(repo.write(summary()).lint().findings).toMatchObject([
    { rule: "flow/finished", line: 3, message: expect.stringContaining("still at `reviewed`") },
  ]);
});

test("a closing document after the last step, or with no journal", () => {
  expect(finished().write(summary()).problems()).toEqual([]);
  expect(planned().build().write(summary()).problems()).toEqual([]);
});
