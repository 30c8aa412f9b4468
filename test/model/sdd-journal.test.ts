import { describe, expect, test } from "vitest";
import { CODE, ENGLISH_PLAN, finish, PLAN } from "../support/fixtures/subagent-driven-development";
import {
  type Controller,
  journaled,
  REVIEWERS,
  type Stage,
  TDD,
  verdictOf,
} from "../support/fixtures/subagent-driven-development-journal";
import { openRun } from "../support/journal";

const EDIT = { "src/greet.py": "def greet(name):\n    return name\n" };
const BLOCK = verdictOf("BLOCK");
const TASK_TEXT = ENGLISH_PLAN.slice(ENGLISH_PLAN.indexOf("### Task 1"), ENGLISH_PLAN.indexOf("### Task 2"));
const ILLEGAL = "is not a legal step";

const editPlan = (run: Controller, from: string | RegExp, to: string) => {
  run.repo.edit(PLAN, from, to);
  return run;
};
const fallback = (run: Controller) =>
  run.record("start", { mode: "fallback", baseline: "pass" }).env().write(CODE[1]);
const nextOf = ({ repo }: Controller) => openRun(repo, "greet").nextStep();

type Case = [name: string, stage: Stage, steps: (run: Controller) => unknown, refusal: string];

describe("refused", () => {
  test.each<Case>([
    [
      "16: a failing baseline",
      "planned",
      (run) => run.record("start", { baseline: "fail" }).env().dispatch(),
      ILLEGAL,
    ],
    [
      "17: a prerequisite that is not verified",
      "planned",
      (run) => run.record("start").dispatch(),
      "the last for `pytest`",
    ],
    ["18: a dispatch after a failed prerequisite", "prepared", (run) => run.env(1).dispatch(), ILLEGAL],
    ["18: no wait for the user", "prepared", (run) => run.env(1).env(), "before the user has answered"],
    [
      "18: no second verification",
      "prepared",
      (run) => run.env(1).record("user").dispatch(),
      "the last for `pytest`",
    ],
    [
      "19: an unfit plan",
      "prepared",
      (run) => editPlan(run, "The farewell test passes.", "TBD").dispatch({}, { lint: true }),
      "1 error",
    ],
    [
      "19: a draft",
      "prepared",
      (run) => editPlan(run, "Say goodbye", "<describe it>").dispatch(),
      "still has placeholders",
    ],
    ["20: a task out of order", "prepared", (run) => run.dispatch({ task: 2 }), "in the order of the plan"],
    ["20: two tasks at once", "dispatched", (run) => run.dispatch({ task: 2 }), ILLEGAL],
    [
      "26: a base that is not HEAD",
      "prepared",
      (run) => run.write({ "a.txt": "a" }).repo.commit() && run.dispatch({ baseSha: "HEAD~1" }),
      "expected HEAD",
    ],
    [
      "26: a commit whose parent is not the base",
      "approved",
      (run) => run.repo.commit() && run.commit(1),
      "parent is not the base",
    ],
    [
      "27: an agent that is used again",
      "prepared",
      (run) => run.dispatch({ agentId: "a" }).dispatch({ agentId: "a", reason: "context" }),
      "expected a new one",
    ],
    [
      "27: another type of agent",
      "prepared",
      (run) => run.dispatch({ subagentType: "planner" }),
      "expected `general-purpose`",
    ],
    [
      "28: an unknown model",
      "prepared",
      (run) => run.dispatch({ model: "large" }),
      "`haiku`, `sonnet` or `opus`",
    ],
    [
      "28: haiku on three files",
      "prepared",
      (run) => editPlan(run, "create", "`a.py`,").dispatch({ model: "haiku" }),
      "at most 2",
    ],
    [
      "29: an unfilled prompt",
      "prepared",
      (run) => run.dispatch({ prompt: "Do {{TASK_TEXT}}" }),
      "still has",
    ],
    [
      "29: a part of the task",
      "prepared",
      (run) => run.dispatch({ prompt: TASK_TEXT.replace(/.*Criteria.*/, "") }),
      "lacks the task's line",
    ],
    ["30: an unknown status", "dispatched", (run) => run.result({ status: "MOSTLY" }), "is not valid"],
    ["31: a gate after BLOCKED", "dispatched", (run) => run.result({ status: "BLOCKED" }).gate(), ILLEGAL],
    [
      "31: concerns that are not written",
      "dispatched",
      (run) => run.result({ status: "DONE_WITH_CONCERNS" }),
      "`concerns` is empty",
    ],
    [
      "32: a question that is ignored",
      "dispatched",
      (run) => run.result({ status: "NEEDS_CONTEXT" }).gate(),
      ILLEGAL,
    ],
    [
      "33: BLOCKED is not reported",
      "dispatched",
      (run) => run.result({ status: "BLOCKED" }).dispatch({ reason: "context" }),
      ILLEGAL,
    ],
    [
      "34: GREEN before RED",
      "dispatched",
      (run) => run.result({ tdd: TDD.toReversed() }),
      "expected a failing `red`",
    ],
    [
      "34: a RED that passes",
      "dispatched",
      (run) => run.result({ tdd: [{ step: "red", exitCode: 0 }, TDD[1]] }),
      "expected a failing `red`",
    ],
    [
      "34: no RED in a later task",
      "committed",
      (run) => run.dispatch().write(CODE[2]).result({ tdd: [] }),
      "shows no run",
    ],
    ["35: a review with no gate", "implemented", (run) => run.review(), ILLEGAL],
    [
      "35: a review after a failed gate",
      "implemented",
      (run) => run.gate({ debug: false }).review(),
      ILLEGAL,
    ],
    ["35: a gate of three parts", "implemented", (run) => run.gate({ lint: undefined }), "is not valid"],
    [
      "36: the gate again with no implementer",
      "implemented",
      (run) => run.gate({ lint: "fail" }).gate(),
      ILLEGAL,
    ],
    [
      "36: a fix on another model",
      "implemented",
      (run) => run.gate({ lint: "fail" }).dispatch({ model: "opus" }),
      "the model that did the work",
    ],
    ["37: two tasks in one review", "gated", (run) => run.review({ tasks: [1, 2] }), "reviewed alone"],
    [
      "37: a review from another base",
      "committed",
      (run) => run.dispatch().write(CODE[2]).result().gate().review({ baseSha: "HEAD~1" }),
      "the base of task 2",
    ],
    [
      "38: a thinned review",
      "gated",
      (run) => run.review(verdictOf("APPROVE", REVIEWERS.slice(0, 2))),
      "lacks `python-reviewer`",
    ],
    [
      "38: a waiver for another task",
      "gated",
      (run) =>
        run
          .record("user", { waiver: "python-reviewer", task: 2 })
          .review(verdictOf("APPROVE", REVIEWERS.slice(0, 2))),
      "lacks",
    ],
    [
      "39: decisions that are written on the way",
      "gated",
      (run) => editPlan(run, "English", "French").review(),
      "ratified decisions",
    ],
    [
      "40: an approval with a HIGH finding",
      "gated",
      (run) => run.review({ reviewers: BLOCK.reviewers.map((one) => ({ ...one, verdict: "APPROVE" })) }),
      "expected BLOCK",
    ],
    [
      "40: a blocking reviewer is overruled",
      "gated",
      (run) => run.review({ reviewers: BLOCK.reviewers }),
      "make it BLOCK",
    ],
    [
      "41: a fix with no handling",
      "gated",
      (run) => run.review(BLOCK).dispatch({ reason: "review-fix" }),
      ILLEGAL,
    ],
    [
      "41: a second review with no gate",
      "gated",
      (run) => run.review(BLOCK).record("handling").dispatch().write(EDIT).result().review(),
      ILLEGAL,
    ],
    ["42: a commit after BLOCK", "gated", (run) => run.review(BLOCK).commit(1), ILLEGAL],
    ["42: the next task before the review", "gated", (run) => run.dispatch({ task: 2 }), ILLEGAL],
    ["43: an edit after the gate", "gated", (run) => run.write(EDIT).review(), "that the `gate`"],
    ["43: an edit after the review", "approved", (run) => run.write(EDIT).commit(1), "differ from those"],
    [
      "44: the controller fixes a finding",
      "gated",
      (run) => run.review(BLOCK).record("handling").write(EDIT).dispatch(),
      "no implementer was at work",
    ],
    [
      "44: the controller starts the code",
      "prepared",
      (run) => run.write(EDIT).dispatch(),
      "before any implementer",
    ],
    [
      "44: the controller adds a file",
      "implemented",
      (run) => run.write({ "src/more.py": "a = 1\n" }).gate(),
      "did not touch",
    ],
    [
      "46: a pause to ask whether to go on",
      "committed",
      (run) => run.record("pause", { reason: "continue?" }),
      "stops only for",
    ],
    [
      "47: a global review before the last task",
      "committed",
      (run) => run.globalReview(),
      "follows the last task",
    ],
    ["47: finishing with no global review", "done", (run) => run.record("finish", { option: "pr" }), ILLEGAL],
    [
      "48: a global review of the last task's diff",
      "done",
      (run) => run.globalReview("APPROVE", { baseSha: "HEAD~1" }),
      "the base of task 1",
    ],
    [
      "48: a global review that stops short",
      "done",
      (run) => run.globalReview("APPROVE", { headSha: "HEAD~1" }),
      "expected HEAD",
    ],
    [
      "48: a global review that leaves out a task",
      "done",
      (run) => run.globalReview("APPROVE", { tasks: [2] }),
      "covers every task",
    ],
    [
      "49: a second global review with no fix",
      "done",
      (run) => run.globalReview("BLOCK").record("handling").globalReview(),
      ILLEGAL,
    ],
    [
      "50: a change after the approval",
      "accepted",
      (run) => run.write(EDIT).repo.commit() && run.record("finish", { option: "merge" }),
      "src/greet.py",
    ],
    ["53: no RED in fallback mode", "planned", (run) => fallback(run).result({ tdd: [] }), "shows no run"],
    ["53: no review in fallback mode", "planned", (run) => fallback(run).result().gate().commit(1), ILLEGAL],
    ["53: no implementer outside fallback mode", "prepared", (run) => run.write(CODE[1]).result(), ILLEGAL],
  ])("%s", (_, stage, steps, refusal) => {
    expect(() => steps(journaled(stage))).toThrow(refusal);
  });
});

describe("accepted", () => {
  test.each<[string, Stage, (run: Controller) => Controller, string]>([
    [
      "a failure that the user mends",
      "planned",
      (run) =>
        run
          .record("start", { baseline: "fail" })
          .record("user")
          .env(1)
          .record("pause", { reason: "no pytest" })
          .record("user")
          .env(),
      "dispatch",
    ],
    [
      "a question, and a blocker",
      "dispatched",
      (run) =>
        run
          .result({ status: "NEEDS_CONTEXT" })
          .dispatch({ prompt: `${TASK_TEXT}Use f-strings.` })
          .result({ status: "BLOCKED" })
          .record("pause", { reason: "blocker" })
          .record("user")
          .dispatch(),
      "result",
    ],
    [
      "a report in Chinese, and formatting by the gate",
      "dispatched",
      (run) => run.record("result", { 状态: "DONE", 完成内容: "问候", tdd: TDD }).write(EDIT).gate().review(),
      "commit",
    ],
    [
      "a reviewer that the user waived",
      "gated",
      (run) =>
        run
          .record("user", { waiver: ["python-reviewer"] })
          .review(verdictOf("APPROVE", ["code-quality-reviewer-prompt.md", "spec-reviewer"])),
      "commit",
    ],
    [
      "a fix that needs no new test",
      "gated",
      (run) =>
        run
          .review(BLOCK)
          .record("handling")
          .dispatch()
          .write(EDIT)
          .result({ tdd: [] })
          .gate()
          .review()
          .commit(1),
      "dispatch",
    ],
    [
      "a second prerequisite",
      "planned",
      (run) =>
        editPlan(run, "## Tasks", "- **uv**: `uv -V` / Fix: `get uv`\n\n## Tasks").record("start").env(),
      "env",
    ],
    [
      "a blocker in fallback mode",
      "planned",
      (run) => fallback(run).result({ status: "BLOCKED" }).record("pause", { reason: "no key" }).result(),
      "gate",
    ],
    [
      "fallback mode",
      "planned",
      (run) =>
        fallback(run)
          .result()
          .gate({ lint: "fail" })
          .write(EDIT)
          .gate()
          .review(BLOCK)
          .record("handling")
          .write(CODE[1])
          .gate()
          .review()
          .commit(1),
      "result",
    ],
  ])("%s", (_, stage, steps, next) => {
    const run = steps(journaled(stage));
    expect([run.repo.problems(), nextOf(run)?.command]).toEqual([
      [],
      expect.stringContaining(`record ${next} `),
    ]);
  });
});

test("29: a prompt that points at the plan, or holds the answer, is a warning", () => {
  for (const extra of [`Read ${PLAN} first.`, EDIT["src/greet.py"]]) {
    expect(
      journaled("prepared")
        .dispatch({ prompt: TASK_TEXT + extra })
        .repo.problems(),
    ).toEqual(["warning flow/guards"]);
  }
});

test("45: a red flag is an error until the task starts over", () => {
  const run = journaled("implemented").record("review", verdictOf("APPROVE"), { outOfOrder: true });
  expect(run.repo.problems()).toEqual(["error flow/order"]);
  expect(run.dispatch({ reason: "restart" }).repo.problems()).toEqual(["warning flow/order"]);
});

test("47: a change is finished with no global review", () => {
  expect(finish(journaled("done").repo).problems()).toEqual(["error flow/finished"]);
});

test("52: a discarded change keeps its worktree", () => {
  const run = journaled("prepared").record("finish", { option: "discard" });
  run.repo.git("worktree", "add", "-q", ".claude/worktrees/greet");
  expect(run.repo.problems()).toEqual(["warning sdd/worktree"]);
});

test("the journal ties a commit to its task with no trailer", () => {
  const run = journaled("dispatched").write({ "README.md": "More\n" }).result().gate().review();
  run.repo.commit("feat(greet): greet");
  expect(run.record("commit").repo.problems()).toEqual(["error sdd/commit-files"]);
});

test("the next step names the reviewers that the diff calls for", () => {
  expect(nextOf(journaled("gated"))?.description).toContain(REVIEWERS.join(", "));
});
