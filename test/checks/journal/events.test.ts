import { expect, test } from "vitest";
import planned, { RUN } from "../../support/fixtures/journal";
import { journalFiles } from "../../support/fixtures/journal-long";

test.each([
  [{ type: "deploy" }, "The protocol has no event `deploy`"],
  [{ type: "build", agentId: 7 }, "`agentId` is 7; it must be string."],
])("%j is reported on its line, and the steps after it are not blamed", (event, message) => {
  const events = [{ type: "approval", artifacts: [] }, event, { type: "review", verdict: "pass" }];
  const repo = planned()
    .build()
    .write(journalFiles(RUN, "change", events));
  expect(repo.lint()).toMatchObject({
    findings: [{ rule: "journal/events", line: 2, message: expect.stringContaining(message) }],
    notes: [expect.stringContaining("replayed only up to line 2")],
  });
});
