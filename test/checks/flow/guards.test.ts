import { expect, test } from "vitest";
import planned, { PLAN, reviewed, step, withJournal } from "../../support/fixtures/journal";

const outOfOrder = true;

/** A run in which `act` is always legal under these guards, and `review` seals its artifacts. */
function guardedBy(guards: unknown[], fill: object = {}) {
  const events = {
    act: { description: "A step.", open: true, fill },
    review: { description: "A review.", open: true, fill: { artifacts: "documents" } },
  };
  const main = { start: "on", states: { on: {} }, transitions: [{ from: "on", on: "act", guards }] };
  const transitions = [{ from: "*", on: "review", to: "open", seal: "reviewed" }];
  const reviews = { start: "none", states: { none: { final: true }, open: {} }, transitions };
  return withJournal({ events, flows: { main, reviews } }).build();
}

test.each([
  ["changed", { "src/login.js": "export const late = true;\n" }],
  ["added", { "src/extra.js": "export {};\n" }],
])("same-tree: a file %s after the review", (_, files) => {
  const repo = reviewed().write(files).commit();
  expect(() => step(repo, "commit")).toThrow("differ from those that the `review` (event 3) saw");
  step(repo, "commit", { tree: "mine" }, { outOfOrder });
  expect(repo.problems()).toEqual(["error flow/guards"]);
});

test("same-tree: ignored files and other runs' records do not count", () => {
  const repo = reviewed(planned().set(".gitignore", "*.log\n"));
  repo.write({ "debug.log": "x", ".recursive/run/.notes": "x" }).commit();
  step(repo, "commit");
  expect(repo.problems()).toEqual([]);
});

test("no-errors: the step is judged by the documents of its time, and the verdict stays", () => {
  const repo = planned().section(PLAN, "Steps", null).build();
  step(repo, "approval", { artifacts: [PLAN] }, { lint: true });
  expect(() => step(repo, "build", { agentId: "a1" }, { lint: true })).toThrow("documents have 1 error");
  step(repo, "build", { agentId: "a1" }, { lint: true, outOfOrder });
  step(repo.write({ [PLAN]: planned().get(PLAN) }), "approval", { artifacts: [PLAN] });
  step(repo, "build", { agentId: "a2" }, { lint: true });
  expect(repo.problems()).toEqual(["error flow/guards"]);
});

test("unique and unchanged", () => {
  const repo = reviewed();
  step(repo, "review", { verdict: "BLOCK" });
  expect(() => step(repo, "build", { agentId: "a1" })).toThrow("`agentId` is `a1`, as in event 2");
  repo.edit(PLAN, "form", "page");
  expect(() => step(repo, "build", { agentId: "a2" })).toThrow("changed after it was approved (event 1");
});

test("sealed", () => {
  const repo = guardedBy([{ check: "sealed", with: "reviewed" }], { artifacts: "documents" });
  const approve = () => step(repo, "act", { artifacts: [{ path: PLAN, sha256: "mine" }] });
  expect(approve).toThrow("has not been reviewed");
  step(repo, "review", { artifacts: [PLAN] });
  expect(approve().warnings).toEqual([]);
  repo.edit(PLAN, "form", "page");
  expect(approve).toThrow("changed after it was reviewed (event 1)");
});

test("disjoint-paths", () => {
  const repo = guardedBy(["disjoint-paths"]);
  step(repo, "act", { agent: "web", group: "1", paths: ["src/ui/**"] });
  step(repo, "act", { agent: "web", group: "1", paths: ["src/ui/**", "README.md"] });
  step(repo, "act", { agent: "api", group: "1", paths: ["src/api/"] });
  step(repo, "act", { agent: "api", group: "2", paths: ["src/ui/form.js"] });
  for (const path of ["src", "./README.md", "*.md", ".", "src/api/*.js"])
    expect(() => step(repo, "act", { agent: "docs", group: "1", paths: [path] })).toThrow("work in parallel");
  step(repo, "act", { agent: "docs", group: "1", paths: ["src/*.md", "src/apis"] });
  expect(repo.problems()).toEqual([]);
  step(repo, "act", { agent: "api", group: "1", paths: ["src/ui/form.js"] }, { outOfOrder });
  expect(repo.lint().findings.map(({ rule, message }) => `${rule} ${message}`)).toEqual([
    "flow/guards `web` and `api` work in parallel, and both write `src/ui/form.js` (event 2).",
  ]);
});

test("settled", () => {
  const repo = guardedBy([{ check: "settled", with: "reviews" }]);
  step(repo, "act");
  step(repo, "review");
  expect(() => step(repo, "act")).toThrow("The reviews flow is still at `open`.");
});

test("a warning does not refuse, and says what was found and expected", () => {
  const guard = { require: { model: "$act.model" }, when: { retry: true }, severity: "warning" };
  const repo = guardedBy([{ ...guard, message: "Event {{$act.seq}} used another model." }]);
  step(repo, "act", { model: "opus" });
  expect(step(repo, "act", { model: "haiku", retry: true }).warnings).toEqual([
    "Event 1 used another model. `model` is `haiku`; expected `opus`.",
  ]);
  expect(repo.problems()).toEqual(["warning flow/guards"]);
});

test("the fillers pin what git says", () => {
  const fill = { head: "head", dirty: "changed-files", sha: "commit", parent: "commit-parent" };
  const repo = guardedBy([], {
    ...fill,
    files: "commit-files",
    plan: { with: "document-hash", from: "path" },
    outcome: { with: "copy", from: ["result.status", "result.verdict.decision"] },
    task: { with: "default", from: "$review.task" },
    skipped: { with: "head", when: { path: { present: false } } },
  });
  const parent = repo.head;
  step(repo, "review", { task: "7" });
  repo.write({ "a.js": "" }).commit().write({ "b.js": "" });
  const { event } = step(repo, "act", { path: PLAN, result: { verdict: { decision: "approved" } } });
  expect(event).toMatchObject({ head: repo.head, sha: repo.head, parent, dirty: ["b.js"], files: ["a.js"] });
  expect(event).toMatchObject({ outcome: "approved", task: "7", plan: expect.stringMatching(/^\w{64}$/) });
  expect(event).not.toHaveProperty("skipped");
});
