import { describe, expect, test } from "vitest";
import { PATHS } from "../../support/fixtures/orchestration";
import { after, crossLayer, DESIGN, medium, small } from "../../support/fixtures/orchestration-flows";

const ILLEGAL = "is not a legal step";
const TESTS = "integration-test-reviewer";

describe("a task", () => {
  test("its lane picks the executor and the fixer", () => {
    expect(() => after(crossLayer, "decomposed").build("-frontend")).toThrow("expected `task-executor`");
    expect(() => after(small, "built").check("approved", "-frontend")).toThrow("by quality-fixer");
  });

  test("it is a task of the plan, whose dependencies are committed, and the only one under way", () => {
    expect(() => after(crossLayer, "decomposed").build("", {}, { task: "P3-T1" })).toThrow(
      "not a task of the approved plan",
    );
    expect(() => after(crossLayer, "decomposed").build("-frontend", {}, { task: "P1-T2" })).toThrow(
      "depends on `P1-T1`",
    );
    expect(() => after(crossLayer, "checked").build("-frontend", {}, { task: "P1-T2" })).toThrow(
      "one at a time",
    );
  });

  test("no commit without an approving quality check", () => {
    expect(() => after(small, "built").commit()).toThrow("by quality-fixer");
    expect(() => after(small, "built").check("blocked").commit()).toThrow(ILLEGAL);
    expect(() => after(small, "checked").build().commit()).toThrow(ILLEGAL);
    expect(() =>
      after(small, "built").call("quality-fixer", { status: "blocked" }, { outcome: "approved" }),
    ).toThrow("The result says");
  });

  test("what is committed is what was checked", () => {
    expect(() => after(small, "checked").write({ "src/extra.js": "1\n" }).commit()).toThrow(
      "differ from those",
    );
  });

  test("code is not committed outside a task, and documents may be", () => {
    expect(() => after(small, "committed").write({ "src/extra.js": "1\n" }).commit()).toThrow(
      "only as a task",
    );
    expect(after(crossLayer, "planApproved").commit().repo.problems()).toEqual([]);
  });

  test("a stub goes back to the executor", () => {
    expect(() => after(small, "built").check("stub_detected").check()).toThrow("by task-executor");
  });

  test("an escalation is not finished work", () => {
    expect(() => after(small, "confirmed").build("", { status: "escalation_needed" }).check()).toThrow(
      ILLEGAL,
    );
  });
});

describe("the test review", () => {
  const due = () => after(small, "confirmed").build("", { requiresTestReview: true });

  test("comes before the quality check", () => {
    expect(() => due().check()).toThrow(`by ${TESTS}`);
  });

  test("a changed integration test with no flag is a warning", () => {
    expect(after(small, "confirmed").write({ "a.int.test.js": "1\n" }).build().repo.problems()).toEqual([
      "warning flow/guards",
    ]);
  });

  test("its findings go back to the same executor, and are reviewed again", () => {
    const session = due()
      .call(TESTS, { status: "needs_revision", qualityIssues: [{ id: "T1" }] })
      .dispose("T1");
    expect(() => session.build("-frontend")).toThrow(ILLEGAL);
    expect(() => session.build().check()).toThrow(`by ${TESTS}`);
    expect(session.call(TESTS, { status: "approved" }).check().commit().complete().repo.problems()).toEqual(
      [],
    );
  });

  test("blocked, it is tried once more, and then reported as not run", () => {
    const session = due().call(TESTS, { status: "blocked" });
    expect(() => session.check()).toThrow(ILLEGAL);
    session.call(TESTS, { status: "blocked" }).check().commit();
    expect(() => session.complete()).toThrow("the test review of change");
    expect(session.complete({ limitations: ["No test review"] }).repo.problems()).toEqual([]);
  });
});

test("an incomplete verification is retried before the reviews, and reported if it recurs", () => {
  const session = after(medium, "built").check("verification_incomplete").commit();
  expect(session.repo.problems()).toEqual(["warning flow/guards"]);
  expect(session.run.nextStep()).toMatchObject({
    actor: "quality-fixer",
    description: expect.stringContaining("Retry"),
  });
  expect(() => medium.codeReviewed(session)).toThrow("has not been retried");
  const [proved, limited] = [session.copy().check(), session.check("verification_incomplete")];
  for (const one of [proved, limited])
    for (const stage of ["codeReviewed", "securityReviewed"]) medium[stage](one);
  expect(proved.complete().run.state).toBe("closed");
  expect(() => limited.complete()).toThrow("the verification of P1-T1");
});

describe("a stop", () => {
  test("halts the work until the user decides", () => {
    const session = after(small, "built").record("stop", { reason: "user" });
    expect(() => session.check()).toThrow("`stopped`");
    expect(session.approve("resume").check().repo.problems()).toEqual([]);
  });

  test("an invalidated task does not run until it is decomposed again", () => {
    const session = after(medium, "built")
      .record("stop", { reason: "requirement-change", invalidated: ["P1-T1"] })
      .approve("requirements");
    expect(() => session.build()).toThrow("was invalidated");
    expect(session.call("task-decomposer").build().repo.problems()).toEqual([]);
  });

  test("an irreversible action needs its own authorisation", () => {
    const session = after(small, "confirmed").record("stop", { reason: "irreversible" });
    expect(() => session.approve("resume")).toThrow("`irreversible`");
    expect(session.approve("irreversible").build().repo.problems()).toEqual([]);
  });
});

describe("review resolution", () => {
  const findings = [{ id: "C1" }, { id: "C2" }];
  const faulted = () =>
    after(medium, "committed").call("code-reviewer", { verdict: "needs-improvement", findings });
  const decided = () => {
    const session = faulted();
    const review = session.seq;
    return session.dispose("C1").dispose("C2", "decline", review);
  };
  const corrected = () =>
    decided().build("", {}, { task: "P1-T1", inputs: { correction_findings: [{ id: "C1" }] } });
  const again = (verdict: string, ...statuses: string[]): [string, object, object] => [
    "code-reviewer",
    {
      verdict,
      prior_feedback_reconciliation: statuses.map((status, index) => ({ ...findings[index], status })),
    },
    { inputs: { prior_feedback: findings } },
  ];

  test("the reviews come after the last task, and before the report", () => {
    expect(() => medium.codeReviewed(after(crossLayer, "committed"))).toThrow("`P1-T2`");
    expect(() => after(medium, "codeReviewed").complete()).toThrow("Both reviews");
    expect(() =>
      after(medium, "codeReviewed").call("security-reviewer", { status: "blocked" }).complete(),
    ).toThrow("review flow");
  });

  test("a pass has no findings", () => {
    expect(() => after(medium, "committed").call("code-reviewer", { verdict: "pass", findings })).toThrow(
      "has no findings",
    );
  });

  test("each finding has one disposition, and a decline its reason", () => {
    const session = faulted();
    const review = session.seq;
    expect(session.run.nextStep()?.description).toContain("C1");
    expect(() => session.dispose("C9")).toThrow("`C1` and `C2`");
    expect(() =>
      session.record("disposition", { review, id: "C1", disposition: "decline", evidence: "a.js" }),
    ).toThrow("needs a reason");
    expect(() => session.dispose("C1").build()).toThrow("`C2` of code-reviewer");
    expect(() => session.dispose("C1", "apply", review)).toThrow(ILLEGAL);
  });

  test("a declined finding is neither corrected nor reopened", () => {
    const session = decided();
    expect(() => session.build("", {}, { inputs: { requiredFixes: findings } })).toThrow("`declined`");
    expect(() => session.dispose("C2", "apply", session.seq - 2)).toThrow("`declined`");
  });

  test("an applied finding is corrected and checked before the re-review", () => {
    expect(() => decided().call(...again("pass", "resolved", "withdrawn"))).toThrow("`applying`");
    expect(() => corrected().call(...again("pass", "resolved", "withdrawn"))).toThrow("quality check");
  });

  test("the reviewer runs again, and answers each id", () => {
    const session = corrected().check().commit().call("security-reviewer", { status: "approved" });
    expect(session.run.nextStep()?.actor).toBe("code-reviewer");
    expect(() => session.complete()).toThrow("finding flow");
    expect(() => session.call(...again("pass", "resolved"))).toThrow("does not answer `C2`");
    expect(() =>
      session
        .copy()
        .call(...again("pass", "maintained", "withdrawn"))
        .complete(),
    ).toThrow("`applying`");
    expect(
      session
        .call(...again("needs-improvement", "resolved", "maintained"))
        .complete()
        .repo.problems(),
    ).toEqual([]);
  });

  test("prior_feedback goes only to a re-review", () => {
    expect(() => after(medium, "committed").call(...again("pass", "resolved", "resolved"))).toThrow(
      "has reviewed before",
    );
  });

  test("a design is corrected in place and reviewed, before any executor and with no new approval", () => {
    const other = "docs/design/export-v2-design.md";
    expect(() => decided().author("technical-designer", other, "# Design\n")).toThrow(
      "updates the design that exists",
    );
    const session = decided()
      .edit(DESIGN, "One line", "One row")
      .call("technical-designer", { path: DESIGN }, { mode: "update" });
    expect(() => session.copy().build()).toThrow("document flow");
    session
      .review()
      .commit()
      .call(...again("pass", "resolved", "withdrawn"))
      .call("security-reviewer", { status: "approved" });
    expect(session.complete().repo.problems()).toEqual([]);
  });

  test("what was reviewed is what is reported", () => {
    expect(() => after(medium, "securityReviewed").build().check().commit().complete()).toThrow(
      "differ from those that the `call` (event 22) saw",
    );
  });
});

test("an incomplete report lists what remains, and the run stays open", () => {
  const session = after(small, "built");
  expect(() => session.complete()).toThrow("Not every task is committed");
  expect(() => session.record("report", { status: "incomplete" })).toThrow("lists what remains");
  expect(session.record("report", { status: "incomplete", remaining: ["The check"] }).run.state).toBe("open");
});

test("a finished run stays passing as the repository moves on", () => {
  const { repo } = after(crossLayer, "reported")
    .edit(DESIGN, "**AC-002**", "**AC-007**")
    .edit(PATHS.adr, "Accepted", "Deprecated");
  repo.remove("docs/plans/tasks").remove(PATHS.skeleton).write({ "src/export.js": "2\n" }).commit();
  expect(repo.lint()).toMatchObject({ findings: [], runs: [{ id: "export", state: "closed" }] });
  expect(repo.remove("docs/plans").commit().lint()).toMatchObject({
    findings: [],
    runs: [{ id: "export", state: "closed" }],
  });
});

test("a run keeps the id of its journal, whatever its plan is called", () => {
  const session = after(medium, "planWritten");
  const plan = session.repo.read(PATHS.plan);
  const renamed = after(medium, "skeletons")
    .write({ "docs/plans/20260302-feature-csv.md": plan })
    .call("work-planner");
  expect(renamed.repo.lint()).toMatchObject({ findings: [], runs: [{ id: "export" }] });
});
