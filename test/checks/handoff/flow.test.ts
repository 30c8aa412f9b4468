import { describe, expect, test } from "vitest";
import closedTask, { ID, TASK } from "../../support/fixtures/handoff";
import {
  call,
  codeBoard,
  codeReview,
  design,
  type Event,
  finding,
  qa,
  qaFails,
  recordAll,
  release,
  security,
} from "../../support/fixtures/handoff-journal";
import { openRun, record } from "../../support/journal";

const task = (...events: Event[]) => recordAll(closedTask().stopAt("test-plan.md").build(), ...events);
const reviewed = [design(), codeReview(), codeBoard()];
const audit = (...findings: object[]) => call("qa-engineer", "security-reviewer", { findings });
const referral = (state: string) =>
  call("code-reviewer", "security-reviewer", { findings: [finding("LOW", "security", state)] });
const trigger = (name: string): Event => ["trigger", { trigger: name, by: "qa-engineer" }];
const claim = (agent: string, path: string, more = {}): Event => [
  "ownership",
  { agent, group: "build", paths: [path], ...more },
];
const escalation: Event = [
  "escalation",
  { id: "B1", by: "qa-engineer", escalation_due: "2030-01-02T09:00:00Z", escalation_fallback: "Drop it" },
];
const ruling = (by: string, more = {}): Event => [
  "ruling",
  { id: "B1", by, escalation_ruling: "Rewrite it", ...more },
];
const round = [qaFails(), codeReview(), codeBoard()];

describe("an illegal step is refused, and is a finding where it is recorded all the same", () => {
  test.each<[string, Event[], Event, string, string?]>([
    ["20: a ruling by another role", [design(), escalation], ruling("qa-engineer"), "Only tech-lead"],
    [
      "20: a release with an open escalation",
      [...reviewed, qa(), escalation],
      release(),
      "escalation flow of `B1`",
    ],
    [
      "21: the fallback before its time",
      [design(), escalation],
      ruling("qa-engineer", { fallbackTaken: true }),
      "deadline has passed",
    ],
    ["40: a board with another chair", [], design({ by: "architect" }), "tech-lead chairs"],
    ["40: a board that passes a conflict", [], design({ blockers: ["The API differs"] }), "with a blocker"],
    ["41: a rejection that goes to nobody", [design()], design({ verdict: "fail" }), "named role"],
    [
      "41: code review after a rejected design",
      [design(), design({ verdict: "rejected", returnedTo: ["architect"] }), codeReview()],
      codeBoard(),
      "is at `designing`",
      "flow/order",
    ],
    ["42: a board with no code-reviewer", [design()], codeBoard(), "No `codeReview` precedes"],
    [
      "42: an open HIGH finding",
      [design(), codeReview(finding("HIGH", "logic"))],
      codeBoard(),
      "`F1` is still at `open`",
    ],
    [
      "42: a finding that is only marked lower",
      [design(), codeReview(finding("high", "logic")), codeReview(finding("LOW", "logic"))],
      codeBoard(),
      "`F1` is still at `open`",
    ],
    ["42: QA before the board", [design()], qa(), "is at `building`", "flow/order"],
    ["42: no new review after a return", [...reviewed, qaFails()], codeBoard(), "No `codeReview` precedes"],
    [
      "43: a critical security finding",
      [...reviewed, qa(), audit(finding("CRITICAL", "injection"))],
      release(),
      "critical-findings",
    ],
    [
      "43: a failed security gate",
      [...reviewed, qa(), security({ verdict: "fail" })],
      release(),
      "security flow",
    ],
    ["44: core paths that are not green", reviewed, qa({ corePathsPassed: false }), "core paths"],
    ["44: a blocking bug", reviewed, qa({ blockers: ["B1"] }), "with a blocker"],
    ["48: a third return", [...reviewed, ...round, ...round], qaFails(), "returned 2 times"],
    ["49: a pair that is not listed", [design()], call("frontend-engineer", "planner"), "does not call"],
    [
      "50: another document",
      [design()],
      call("backend-engineer", "code-reviewer", { landedIn: { path: "prd.md", heading: "Background" } }),
      "execute-log.md",
    ],
    [
      "50: a section that holds nothing of it",
      [design()],
      call("backend-engineer", "build-error-resolver"),
      "holds no conclusion",
    ],
    [
      "52: a security finding that is not passed on",
      [design(), codeReview(finding("LOW", "security"))],
      codeBoard(),
      "security-reviewer",
    ],
    [
      "52: a performance finding that is not passed on",
      [design(), codeReview(finding("LOW", "perf"))],
      codeBoard(),
      "performance-optimizer",
    ],
    [
      "52: a finding that is dropped",
      [design(), codeReview(finding("LOW", "security")), referral("open"), codeBoard(), qa()],
      release(),
      "follow-ups",
    ],
    [
      "53: a build failure",
      [design(), trigger("build-failure"), codeReview()],
      codeBoard(),
      "build-error-resolver",
    ],
    ["53: a change to security", [...reviewed, trigger("security-change")], qa(), "security-reviewer"],
    ["53: a need for E2E", [...reviewed, trigger("e2e-needed")], qa(), "e2e-runner"],
    ["54: two agents and one file", [design(), claim("a", "src")], claim("b", "src/export.js"), "both write"],
    ["54: a commit beyond its claim", [design()], claim("a", "web", { commits: ["HEAD"] }), "do not claim"],
  ])("%s", (_, before, [type, data], words, rule = "flow/guards") => {
    const repo = task(...before);
    expect(() => record(repo, ID, type, data)).toThrow(words);
    record(repo, ID, type, data, { outOfOrder: true });
    expect(repo.problems()).toEqual([`error ${rule}`]);
  });
});

test.each<[string, Event[]]>([
  [
    "a rejected design that is reviewed again",
    [design({ verdict: "fail", returnedTo: ["architect"] }), ...reviewed],
  ],
  [
    "a finding that is fixed",
    [
      design(),
      codeReview(finding("HIGH", "logic")),
      codeReview(finding("HIGH", "logic", "resolved")),
      codeBoard(),
    ],
  ],
  [
    "a referral that is accepted",
    [
      design(),
      codeReview(finding("LOW", "security")),
      referral("accepted"),
      codeBoard(),
      qa(),
      security(),
      release(),
    ],
  ],
  [
    "a third return that goes to tech-lead",
    [...reviewed, ...round, ...round, qaFails("tech-lead"), escalation, ruling("tech-lead")],
  ],
  [
    "triggers that are answered",
    [
      ...reviewed,
      trigger("e2e"),
      trigger("security-change"),
      call("qa-engineer", "e2e-runner"),
      audit(),
      qa(),
    ],
  ],
  ["agents with files of their own", [design(), claim("a", "src"), claim("b", "web")]],
])("%s passes", (_, events) => expect(task(...events).problems()).toEqual([]));

test("21: an escalation needs its deadline, and may not outlast it", () => {
  const repo = task(design());
  expect(() => record(repo, ID, "escalation", { id: "B1", by: "qa-engineer" })).toThrow("escalation_due");
  record(recordAll(repo, escalation), ID, ...codeReview(), { at: "2030-01-03T09:00:00Z" });
  expect(repo.problems()).toEqual(["error flow/deadlines"]);
});

test("42: the board passes only the code that was reviewed", () => {
  const repo = task(design(), codeReview()).write({ "src/more.js": "1\n" });
  expect(() => recordAll(repo, codeBoard())).toThrow("differ from those");
});

test("49: a call has inputs", () => {
  expect(() => task(call("backend-engineer", "code-reviewer", { inputs: [] }))).toThrow("inputs");
});

test("the next step is the gate that is due, or what holds it up", () => {
  const repo = recordAll(closedTask().stopAt("execute-log.md").build(), design());
  expect(openRun(repo, ID).nextStep()?.command).toContain(
    `{"caller":"<caller>","specialist":"code-reviewer","trigger":"<trigger>","inputs":["<inputs>"],"landedIn":{"path":"<path>","heading":"<heading>"}}`,
  );
  expect(openRun(recordAll(repo.copy(), codeReview()), ID).nextStep()?.description).toContain(
    "code review board",
  );
  recordAll(repo, codeReview(finding("LOW", "security")));
  expect(openRun(repo, ID).nextStep()).toMatchObject({ actor: "code-reviewer" });
});

test("a finished task stays passing as the repository moves on", () => {
  const repo = recordAll(closedTask().build(), ...reviewed, qa(), release()).commit();
  repo.remove("src").edit(`${TASK}/arch-design.md`, "status: approved", "status: closed").commit();
  expect(repo.problems()).toEqual([]);
  expect(repo.lint().runs).toEqual([{ id: ID, protocol: "handoff", state: "closed" }]);
});
