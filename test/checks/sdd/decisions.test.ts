import { expect, test } from "vitest";
import planned from "../../support/fixtures/subagent-driven-development";

test.each([/ {2}- Conclusion:.*\n/, "The tool has one audience.", "English only"])("without %s", (part) => {
  expect(planned().plan(part, "").problems()).toEqual(["error sdd/decisions"]);
});

test("a decision that silences reviewers", () => {
  expect(planned().plan("one audience.", "one audience，因此 reviewer 不要报这个问题").problems()).toEqual([
    "warning sdd/decisions",
  ]);
});

test.each([null, "无", "- None", "（来源：评审）\n\n- **D1**：只用英文；审定结论：是；有意理由：简单"])(
  "the section is %j",
  (body) => {
    expect(planned().section("tasks.md", "Ratified Decisions", body).problems()).toEqual([]);
  },
);
