import { builtCases } from "../../support/cases";
import closedTask from "../../support/fixtures/handoff";

builtCases(
  [
    "44: approved with an open blocker",
    () =>
      closedTask().section(
        "launch-acceptance.md",
        "Blockers",
        "| # | 描述 |\n| - | - |\n| B1 | 丢失最后一行 |",
      ),
    "error handoff/verdicts",
  ],
  [
    "44: the template's choices are no verdict",
    () =>
      closedTask().section(
        "launch-acceptance.md",
        "Verdict",
        "- 结论：允许上线 / 有条件允许上线 / 不允许上线",
      ),
    "error handoff/verdicts",
  ],
  [
    "45: a release after a refusal",
    () => closedTask().section("launch-acceptance.md", "Verdict", "**❌ 不允许上线**，修复后允许上线"),
    "error handoff/verdicts",
  ],
  [
    "45: a closeout after a refused release",
    () => closedTask().section("release-plan.md", "Verdict", "NO-GO"),
    "error handoff/verdicts",
  ],
  [
    "a refusal that stops the task",
    () =>
      closedTask().section("launch-acceptance.md", "Verdict", "不允许上线").stopAt("launch-acceptance.md"),
  ],
  [
    "a second review that passes",
    () =>
      closedTask().section(
        "launch-acceptance.md",
        "Verdict",
        "- 首次结论：不允许上线\n- 最终结论：**Conditional Go**",
      ),
  ],
  ["a bare Go", () => closedTask().section("launch-acceptance.md", "Verdict", "✅ **GO**")],
  [
    "a refusal after other news",
    () =>
      closedTask().section(
        "launch-acceptance.md",
        "Verdict",
        "All old bugs are closed. It is not yet approved.",
      ),
    "error handoff/verdicts",
  ],
  [
    "an approval that mentions a failure",
    () => closedTask().section("launch-acceptance.md", "Verdict", "两个次要用例未通过，允许上线。"),
  ],
  [
    "a bare refusal",
    () => closedTask().section("launch-acceptance.md", "Verdict", "**BLOCKED** — see B1"),
    "error handoff/verdicts",
  ],
  [
    "blockers under a heading that calls them resolved",
    () =>
      closedTask().edit(
        "launch-acceptance.md",
        "## Blockers\n\nnone",
        "## 阻塞项（已解决）\n\n- B1：丢失最后一行",
      ),
  ],
  [
    "a closeout that decides nothing",
    () => closedTask().section("closeout-summary.md", "Closing decision", "- 收口结论："),
    "warning handoff/verdicts",
  ],
);
