import { builtCases } from "../../support/cases";
import { challenge, handedOver, RECORD } from "../../support/fixtures/handoff";

builtCases(
  [
    "14: no target",
    () => handedOver().section("001", RECORD, challenge().replace(/- Target.*\n/, "")),
    "error handoff/challenge-entries",
  ],
  [
    "14: no handling",
    () => handedOver().section("001", RECORD, challenge("accept", "")),
    "error handoff/challenge-entries",
  ],
  [
    "14: a bare question",
    () => handedOver().section("001", RECORD, "- Is the plan too big?"),
    "error handoff/challenge-entries",
  ],
  [
    "14: a table with no conclusion",
    () =>
      handedOver().section(
        "001",
        RECORD,
        "| 质疑 | 目标 | 处理说明 |\n| - | - | - |\n| 太慢？ | 计划 | 已测 |",
      ),
    "error handoff/challenge-entries",
  ],
  [
    "14: the second entry is cut short",
    () => handedOver().section("001", RECORD, `${challenge()}\n- Question: And with none?`),
    "error handoff/challenge-entries",
  ],
  [
    "15: another conclusion",
    () => handedOver().section("001", RECORD, challenge("已确认")),
    "error handoff/challenge-entries",
  ],
  [
    "15: a negated conclusion",
    () => handedOver().section("001", RECORD, challenge("不接受")),
    "error handoff/challenge-entries",
  ],
  [
    "15: all three choices",
    () => handedOver().section("001", RECORD, challenge("接受原方案 / 要求上游修改 / 升级给 tech-lead")),
    "error handoff/challenge-entries",
  ],
  [
    "a table",
    () =>
      handedOver().section(
        "001",
        RECORD,
        "| # | 质疑内容 | 质疑目标 | 结论 | 处理说明 |\n| - | - | - | - | - |\n| 1 | 太慢？ | 计划 | **接受** | 已测 |",
      ),
  ],
  [
    "a table that runs downward",
    () =>
      handedOver().section(
        "001",
        RECORD,
        "| 字段 | 内容 |\n| - | - |\n| 质疑内容 | 太慢？ |\n| 质疑目标 | 计划 |\n| 结论 | 接受 |\n| 处理说明 | 已测 |",
      ),
  ],
  [
    "a heading each, with a list as the value",
    () =>
      handedOver().section(
        "001",
        RECORD,
        "### Q1: 太慢？\n\n**目标:** 计划\n\n**分析:**\n- 数据很少\n\n**结论:**\n- 接受原方案\n- 已经压测过",
      ),
  ],
  [
    "one line",
    () => handedOver().section("001", RECORD, "- 质疑：太慢？目标：计划；结论：接受原方案；处理说明：已测"),
  ],
  [
    "an unlabelled question, and a remark",
    () =>
      handedOver().section(
        "001",
        RECORD,
        "1. Is it too slow?\n   - Target: the plan\n   - Conclusion: Accepted, since it was measured.\n\n- Reviewed on Monday.",
      ),
  ],
  [
    "a blank in a comment excuses nothing",
    () => handedOver().section("001", RECORD, "<!-- <describe it> -->\n\n- Is the plan too big?"),
    "error handoff/challenge-entries",
  ],
);
