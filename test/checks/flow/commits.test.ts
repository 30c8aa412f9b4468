import { expect, test } from "vitest";
import planned, { finished, RUN } from "../../support/fixtures/journal";
import { journalFiles } from "../../support/fixtures/journal-long";

test("a digest that was made up to match the review", () => {
  const repo = planned().build();
  const events = [
    { type: "approval", artifacts: [] },
    { type: "build", agentId: "a1" },
    { type: "review", verdict: "APPROVE", tree: "1234" },
    { type: "commit", sha: repo.head, tree: "1234" },
  ];
  expect(repo.write(journalFiles(RUN, "change", events)).problems()).toEqual(["error flow/commits"]);
});

test("a finished run stays passing through later work, a rebase and a squash", () => {
  const repo = finished().write({ "src/login.js": "export const later = true;\n" }).commit();
  expect(repo.lint()).toMatchObject({ findings: [], unchecked: [], notes: [] });

  const passesWithNote = {
    findings: [],
    unchecked: [],
    notes: [expect.stringContaining("a squash, a rebase")],
  };
  repo.git("switch", "--create", "base", "main~3");
  repo.write({ "other.js": "" }).commit().git("rebase", "base", "main");
  expect(repo.lint()).toMatchObject(passesWithNote);
  repo.git("reset", "--soft", "base");
  expect(repo.commit().lint()).toMatchObject(passesWithNote);
});
