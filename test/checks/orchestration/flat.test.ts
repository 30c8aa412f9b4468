import { expect, test } from "vitest";
import { designed } from "../../support/fixtures/orchestration";

test.each(["Read, Agent", "[Read, Task]", "Agent(code-reviewer), Read", "\n  - Read\n  - Agent"])(
  "tools: %j",
  (tools) => {
    expect(designed().edit("agent", "Read, Edit, Bash", tools).problems()).toEqual([
      "error orchestration/flat",
    ]);
  },
);

test("a tool that only sounds alike", () => {
  expect(designed().edit("agent", "Bash", "TaskCreate").problems()).toEqual([]);
});

test("an agent of the team's own", () => {
  expect(designed().set(".claude/agents/release.md", "---\ntools: Agent\n---\n").problems()).toEqual([]);
});
