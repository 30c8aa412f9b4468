import { expect, test } from "vitest";
import planned, { finished, PLAN, RUN, step, withJournal } from "../../support/fixtures/journal";
import { longJournal } from "../../support/fixtures/journal-long";
import { openRun } from "../../support/journal";
import { Repo } from "../../support/repo";

const outOfOrder = true;

test("one skipped step gives one finding, and the run goes on", () => {
  const repo = planned().build();
  step(repo, "approval", { artifacts: [PLAN] });
  step(repo, "review", { verdict: "APPROVE" }, { outOfOrder });
  step(repo.commit(), "commit");
  expect(repo.lint().findings).toMatchObject([
    {
      rule: "flow/order",
      severity: "error",
      line: 2,
      help: "Legal there: `approval`; `build` by implementer.",
    },
  ]);
});

test("the flag leaves no mark on a legal step", () => {
  const repo = planned().build();
  expect(step(repo, "approval", { artifacts: [PLAN] }, { outOfOrder }).warnings).toEqual([]);
  expect(repo.problems()).toEqual([]);
});

test("a step after the end", () => {
  const repo = finished();
  step(repo, "build", { agentId: "a2" }, { outOfOrder });
  expect(repo.problems()).toEqual(["error flow/order"]);
});

test("a long journal passes", () => {
  const repo = Repo.create(longJournal(10_000));
  expect(repo.problems()).toEqual([]);
  expect(openRun(repo, RUN).journal.events).toHaveLength(10_000);
});

const event = { description: "A step.", fields: { bug: "text" }, required: ["bug"] };
const bugs = {
  events: { return: event, fix: event, ruling: event },
  flows: {
    bugs: {
      per: "bug",
      start: "none",
      states: { none: { final: true }, returned: {}, escalated: {} },
      transitions: [
        { from: "none", on: "return", when: { "$count.returns": { atLeast: 2 } }, to: "escalated" },
        { from: "none", on: "return", count: "returns", to: "returned" },
        { from: "returned", on: "fix", to: "none" },
        { from: "escalated", on: "ruling", to: "none", by: "lead", do: "Rule on {{$key}}." },
        { from: "*", on: "ruling", to: "none", forget: "returns", redeems: "bug", aside: true },
      ],
    },
  },
};

test("a flow with `per` counts for each value, and starting over redeems only its own", () => {
  const repo = withJournal(bugs).build();
  for (const bug of ["B1", "B2", "B1"]) for (const type of ["return", "fix"]) step(repo, type, { bug });
  step(repo, "return", { bug: "B2" });
  expect(step(repo, "return", { bug: "B1" }).next).toMatchObject([
    { command: `recursive record fix --run-id login --data '{"bug":"B2"}'` },
    { description: "Rule on B1.", actor: "lead" },
  ]);
  step(repo, "fix", { bug: "B1" }, { outOfOrder });
  step(repo, "ruling", { bug: "B2" });
  expect(repo.problems()).toEqual(["error flow/order"]);
  step(repo, "ruling", { bug: "B1" });
  expect(repo.problems()).toEqual(["warning flow/order"]);
});
