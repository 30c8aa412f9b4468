import { expect, test } from "vitest";
import planned, { commitTask } from "../../support/fixtures/subagent-driven-development";

const problemsWith = (text: string) =>
  planned().plan("A name gives a farewell with that name.", text).problems();

test.each(["TBD", "待补充", "Greets. TODO: the rest", "Errors: implement later", "Covers TBD cases"])(
  "%s is a placeholder",
  (text) => {
    expect(problemsWith(text)).toEqual(["error sdd/self-contained"]);
  },
);

test.each(["Similar to Task 1.", "同任务 1", "与 T1 类似，换成道别", "同上", "Drops the TODO note"])(
  "%s is doubtful",
  (text) => {
    expect(problemsWith(text)).toEqual(["warning sdd/self-contained"]);
  },
);

test.each([
  "Finds `TODO:` and `TBD` in a todo list.",
  "Calls the greeting that Task 1 adds.",
  "Keeps TODO.md.",
])("%s stands alone", (text) => {
  expect(problemsWith(text)).toEqual([]);
});

test("a blank of the template is open work until a task is committed", () => {
  const repo = planned().plan("The farewell test passes.", "<describe what holds>").build();
  expect(repo.lint().findings.map(({ severity }) => severity)).toEqual(["todo"]);
  expect(commitTask(repo, 1).problems()).toEqual(["error sdd/self-contained"]);
});
