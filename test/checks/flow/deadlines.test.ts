import { expect, test } from "vitest";
import { step, withJournal } from "../../support/fixtures/journal";

function asked() {
  const event = { description: "A step.", fields: { id: "text", due: "time" } };
  const transitions = [
    { from: "quiet", on: "question", to: "asked" },
    { from: "asked", on: "answer", to: "quiet" },
  ];
  const states = { quiet: { final: true }, asked: { due: "due" } };
  const flows = { questions: { per: "id", start: "quiet", states, transitions } };
  const repo = withJournal({ events: { question: event, answer: event, work: event }, flows }).build();
  step(repo, "question", { id: "late", due: "2030-01-09T00:00:00Z" });
  step(repo, "question", { id: "soon", due: "2030-01-02T17:00+08:00" });
  return repo;
}

test("an answer in time", () => {
  const repo = asked();
  step(repo, "answer", { id: "soon" }, { at: "2030-01-02T09:00:00Z" });
  step(repo, "work", {}, { at: "2030-01-03T00:00:00Z" });
  expect(repo.problems()).toEqual([]);
});

test("work past the deadline is an error, and a warning once the answer has come", () => {
  const repo = asked();
  step(repo, "work", {}, { at: "2030-01-02T09:00:01Z" });
  expect(repo.lint().findings).toMatchObject([{ rule: "flow/deadlines", severity: "error", line: 2 }]);
  step(repo, "answer", { id: "soon" }, { at: "2030-01-10T00:00:00Z" });
  expect(repo.problems()).toEqual(["error flow/deadlines", "warning flow/deadlines"]);
});
