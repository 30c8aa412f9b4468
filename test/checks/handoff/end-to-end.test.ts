import { expect, test } from "vitest";
import closedTask, { FILES, ID, TASK } from "../../support/fixtures/handoff";
import {
  codeBoard,
  codeReview,
  design,
  type Event,
  finding,
  qa,
  qaFails,
  release,
} from "../../support/fixtures/handoff-journal";
import { Repo } from "../../support/repo";

test("a small feature goes through the whole flow", { timeout: 120_000 }, () => {
  const whole = closedTask();
  const returned = closedTask().stopAt("002").returnBug().fixBug();
  const repo = Repo.create({ "docs/adr/ADR-001-stream-rows.md": "# Stream rows\n" });
  const run = (...args: string[]) => repo.cli(args);
  const attempt = ([type, data]: Event) =>
    run("record", type, "--run-id", ID, "--data", JSON.stringify(data));
  const record = (event: Event) => expect(attempt(event)).toMatchObject({ status: 0 });
  const refuse = (event: Event, words: string) => {
    const { status, stdout, stderr } = attempt(event);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(words)]);
  };
  const write = (...names: string[]) =>
    repo.write(Object.fromEntries(names.map((name) => [whole.pathOf(name), whole.get(name)]))).commit();
  const hand = (name: string, text: string) => repo.write({ [`${TASK}/handoffs/${name}.md`]: text }).commit();

  expect(run("init", "--protocol", "handoff").status).toBe(0);
  expect(run("new", ID, "--protocol", "handoff").stdout).toContain(`${TASK}/prd.md`);
  write("prd.md");
  write("delivery-plan.md", "arch-design.md");
  record(design({ verdict: "rejected", returnedTo: ["architect"], blockers: ["No limit on size"] }));
  refuse(codeBoard(), "design-review");
  record(design());
  write("001");
  write("/src/export.js", "execute-log.md");

  record(codeReview(finding("HIGH", "correctness")));
  refuse(codeBoard(), "F1");
  record(codeBoard({ verdict: "BLOCK", returnedTo: ["backend-engineer"] }));
  repo.write({ "src/export.js": "export const rows = [1];\n" }).commit();
  record(codeReview(finding("HIGH", "correctness", "fixed")));
  record(codeBoard());
  write("002", "test-plan.md");

  record(qaFails());
  hand("003-qa-engineer-to-backend-engineer", returned.get("003"));
  repo.write({ "src/export.js": "export const rows = [1, 2];\n" });
  hand("004-backend-engineer-to-qa-engineer", returned.get("004"));
  refuse(qa(), "code-review");
  record(codeReview());
  record(codeBoard());
  record(qa());
  write("launch-acceptance.md");

  hand("005-qa-engineer-to-devops-engineer", whole.get("003"));
  write("deployment-context.md", "release-plan.md");
  expect(run("status", ID).stdout).toContain("release gate");
  record(release());
  hand("006-devops-engineer-to-tech-lead", whole.get("004"));
  repo.write({ [`${TASK}/closeout-summary.md`]: FILES["closeout-summary.md"] }).commit();

  const { status, stdout } = run("lint", "--strict", "--format", "json");
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 0,
    findings: [],
    runs: [{ id: ID, state: "closed" }],
  });
  expect(run("status", ID, "--format", "markdown").stdout).toMatch(/mermaid.*003 return B1/s);
});
