import { expect, test } from "vitest";
import planned, {
  commitTask,
  ENGLISH_PLAN,
  finish,
  PLAN,
} from "../../support/fixtures/subagent-driven-development";

test("a decision may change before the first task, and its layout at any time", () => {
  const repo = commitTask(planned().build().edit(PLAN, "English", "French").commit(), 1);
  expect(repo.edit(PLAN, "has one", "has\n    one").problems()).toEqual([]);
});

test("a change after the first task is reported on its line, and after finishing too", () => {
  const repo = commitTask(planned().build(), 1).edit(PLAN, "one audience", "no tests");
  expect(repo.lint().findings.map(({ rule, excerpt }) => [rule, excerpt])).toEqual([
    ["sdd/decisions-unchanged", "  - Reason: The tool has no tests."],
  ]);
  expect(finish(commitTask(repo, 2)).problems()).toEqual(["error sdd/decisions-unchanged"]);
});

test("a section that is added with the first task", () => {
  const repo = planned().section("tasks.md", "Ratified Decisions", null).build();
  expect(commitTask(repo.write({ [PLAN]: ENGLISH_PLAN }), 1).problems()).toEqual([
    "error sdd/decisions-unchanged",
  ]);
});

test("a change that was undone", () => {
  const repo = commitTask(planned().build(), 1).edit(PLAN, "English", "French").commit();
  expect(repo.write({ [PLAN]: ENGLISH_PLAN }).problems()).toEqual(["warning sdd/decisions-unchanged"]);
});
