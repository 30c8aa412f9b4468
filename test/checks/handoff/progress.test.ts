import { expect, test } from "vitest";
import { writeScaffolds } from "../../../src/authoring/scaffold";
import closedTask, {
  CONFIG,
  challenge,
  handedOver,
  ID,
  inReview,
  planned,
  RECORD,
  TASK,
} from "../../support/fixtures/handoff";
import { openRun } from "../../support/journal";
import { Repo } from "../../support/repo";

const ANSWERS: [RegExp, string][] = [
  [/<describe as any of[^>]*>/g, "none"],
  [/<describe as (?:one of )?([\w-]+)[^>]*>/g, "$1"],
  [/<describe (?:what stops|what must be fixed)[^>]*>/g, "none"],
  [/<describe (?:the roles that|a member)[^>]*>/g, "architect"],
  [/<describe the records[^>]*>/g, "No ADR is needed."],
  [/<describe [^>]*>/g, "What was really done."],
  [/status: draft/g, "status: approved"],
];

/** Scaffolds a file, which must give only things to do, and then fills it in, after which it must pass. */
function write(repo: Repo, wanted?: string) {
  const run = openRun(repo, ID);
  const [path] = writeScaffolds(run.project, run.scaffolds(wanted));
  const severities = new Set(repo.lint().findings.map(({ severity }) => severity));
  expect([path, ...severities]).toEqual([path, "todo"]);
  repo.write({
    [path]: ANSWERS.reduce((text, [blank, answer]) => text.replace(blank, answer), repo.read(path)),
  });
  expect([path, ...repo.problems()]).toEqual([path]);
  return path.slice(TASK.length + 1);
}

test("the scaffolds lead through a whole task", () => {
  const repo = Repo.create({ ...CONFIG, [`${TASK}/.gitkeep`]: "" }).commit();
  const written = [write(repo), write(repo), write(repo, "arch-design"), write(repo, "api-contract")];
  while (openRun(repo, ID).state === "open") written.push(write(repo));
  expect(written.slice(4)).toEqual([
    "handoffs/001-tech-lead-to-backend-engineer.md",
    "execute-log.md",
    "handoffs/002-backend-engineer-to-qa-engineer.md",
    "test-plan.md",
    "launch-acceptance.md",
    "handoffs/003-qa-engineer-to-devops-engineer.md",
    "deployment-context.md",
    "release-plan.md",
    "handoffs/004-devops-engineer-to-tech-lead.md",
    "closeout-summary.md",
  ]);
});

test("a return is scaffolded on request, and its fix comes next", () => {
  const repo = inReview().build();
  expect([write(repo, "qa-to-backend"), write(repo)]).toEqual([
    "handoffs/003-qa-engineer-to-backend-engineer.md",
    "handoffs/004-backend-engineer-to-qa-engineer.md",
  ]);
});

test("no stage is scaffolded before its handoff is ready", () => {
  const blocked = handedOver().edit("001", "readiness_status: handoff-ready", "readiness_status: blocked");
  expect(() => openRun(planned().build(), ID).scaffolds("execute-log")).toThrow("cannot start yet");
  expect(() => openRun(blocked.build(), ID).scaffolds()).toThrow("readiness_status: handoff-ready");
  expect(() => openRun(planned().build(), ID).scaffolds("architect-to-devops")).toThrow("not a route");
});

test("an unanswered handoff waits for its receiver", () => {
  const run = openRun(inReview().section("002", RECORD, "").build(), ID);
  expect(run.nextStep()?.actor).toBe("qa-engineer");
  expect(
    run
      .timeline()
      .map(({ name, state }) => `${state} ${name}`)
      .slice(3, 9),
  ).toEqual([
    "done Handoff: tech-lead to backend-engineer",
    "done Execute Log",
    "active Handoff: backend-engineer to qa-engineer",
    "pending Test Plan",
    "pending Launch Acceptance",
    "pending Handoff into release",
  ]);
});

test("transfers are the task's handoffs, returns and escalations", () => {
  const task = closedTask().stopAt("002").returnBug().section("003", RECORD, challenge("escalate"));
  expect(openRun(task.build(), ID).transfers()).toEqual([
    { from: "tech-lead", to: "backend-engineer", label: "001 execute", setback: false },
    { from: "backend-engineer", to: "qa-engineer", label: "002 review", setback: false },
    { from: "qa-engineer", to: "backend-engineer", label: "003 return B1", setback: true },
    { from: "backend-engineer", to: "tech-lead", label: "003 escalation", setback: true },
  ]);
});
