import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/model/run";
import { UsageError } from "../../src/snapshot/errors";
import planned, { finished, HEAD, JOURNAL, PLAN, RUN, reviewed, step } from "../support/fixtures/journal";
import { openRun } from "../support/journal";

describe("a run from its approval to its commit", () => {
  test("passes through a blocking review and a retry, and says what is next at each point", () => {
    const repo = planned().build();
    const first = step(repo, "approval", { artifacts: [`./${PLAN}`] });
    expect(first.files.map(({ path }) => path)).toEqual([JOURNAL, HEAD]);
    expect(first.event).toMatchObject({ v: 1, seq: 1, protocol: "change", artifacts: [{ path: PLAN }] });
    expect(first.next[0]).toMatchObject({
      actor: "implementer",
      command: `recursive record build --run-id login --data '{"agentId":"<agentId>"}'`,
    });
    step(repo, "build", { agentId: "a1" });
    expect(step(repo, "review", { verdict: "Needs revision" }).event.verdict).toBe("Needs revision");
    repo.write({ "src/form.js": "export {};\n" }).edit(PLAN, "[ ]", "[x]");
    step(repo, "build", { agentId: "a2" });
    step(repo, "review", { verdict: "pass" });
    expect(repo.problems()).toEqual([]);
    expect(step(repo.commit(), "commit").next).toEqual([]);

    expect(repo.problems()).toEqual([]);
    const { journal } = openRun(repo, RUN);
    expect(journal.isFinished).toBe(true);
    expect(journal.timeline().map(({ name }) => name)).toEqual(["Committed (returns: 1)"]);
    expect(journal.transfers()).toEqual([{ from: "reviewer", to: "a1", label: "BLOCK", setback: true }]);
  });
});

describe("a refusal", () => {
  test("names the legal steps", () => {
    const repo = planned().build();
    const early = () => step(repo, "review", { verdict: "APPROVE" });
    expect(early).toThrow(Refusal);
    expect(early).toThrow(
      "is at `planned`, where `review` (verdict: `APPROVE`) is not a legal step. Legal there: `approval`",
    );
    expect(repo.has(JOURNAL)).toBe(false);
  });

  test("names what a commit left out", () => {
    const repo = reviewed();
    repo.git("commit", "--allow-empty", "--message", "Nothing");
    expect(() => step(repo, "commit")).toThrow("Not committed: `src/login.js`.");
  });

  test("keeps a truncated journal from being covered up", () => {
    const repo = finished().edit(JOURNAL, /.*\n$/, "");
    expect(() => step(repo, "commit", {}, { outOfOrder: true })).toThrow("it was truncated");
  });
});

describe("bad data", () => {
  const nested = JSON.parse(`${"[".repeat(100)}${"]".repeat(100)}`);
  test.each([
    ["deploy", {}, "expected `approval`, `build`, `review` or `commit`"],
    ["constructor", {}, "has no event `constructor`"],
    ["build", [], "one JSON object"],
    ["build", { agentId: null }, "`agentId` is missing."],
    ["build", { agentId: " " }, "expected some text"],
    ["build", { agentID: "a" }, "Did you mean `agentId`?"],
    ["build", { agentId: "a", seq: 9 }, "`seq` is filled in by the journal"],
    ["build", { agentId: nested }, "nested deeper"],
    ["review", { verdict: "fine" }, '`verdict` is "fine"; expected one of APPROVE, BLOCK.'],
    ["approval", { artifacts: ["../plan.md"] }, "expected a path from the root"],
    ["approval", { artifacts: ["plan.md"] }, "`plan.md` does not exist"],
    ["commit", { sha: "abcdef12" }, "is not a commit of this repository"],
  ])("%s %j", (type, data, message) => {
    const attempt = () => step(planned().build(), type, data, { outOfOrder: true });
    expect(attempt).toThrow(
      expect.objectContaining({ name: UsageError.name, message: expect.stringContaining(message) }),
    );
  });
});

test("an event that would make the journal unreadable is refused", () => {
  const repo = planned().build();
  step(repo, "approval", { artifacts: [PLAN] });
  expect(() => step(repo, "build", { agentId: "a".repeat(2 ** 26) })).toThrow("limit of 64 MiB");
});
