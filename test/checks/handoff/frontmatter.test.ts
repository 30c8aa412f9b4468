import { builtCases } from "../../support/cases";
import { handedOver } from "../../support/fixtures/handoff";

builtCases(
  ["3: a missing key", () => handedOver().edit("001", "date: 2026-04-05\n", ""), "error structure/fields"],
  [
    "3: another task",
    () => handedOver().edit("001", "task: export-orders", "task: login"),
    "error handoff/frontmatter",
  ],
  [
    "3: a gate key only in a table",
    () =>
      handedOver()
        .edit("001", "target_phase: execute\n", "")
        .section("001", "交接信息", "| 字段 | 值 |\n| --- | --- |\n| **目标阶段** | `execute` |"),
    "warning handoff/frontmatter",
  ],
  [
    "4: a missing field",
    () => handedOver().section("001", "Readiness proof", null),
    "error structure/fields",
  ],
  [
    "4: a challenge's conclusion is not the handoff's",
    () => handedOver().section("001", "Conclusion", null),
    "error structure/fields",
  ],
  ["5: a placeholder", () => handedOver().section("001", "Background", "- 待补齐"), "error structure/fields"],
  ["5: blockers left empty", () => handedOver().section("001", "Blockers", ""), "error structure/fields"],
  [
    "5: a table with no rows",
    () => handedOver().section("001", "Risks", "| Risk | Impact |\n| --- | --- |\n| | |"),
    "error structure/fields",
  ],
  [
    "7: an unknown phase",
    () => handedOver().edit("001", "current_phase: handoff-ready", "current_phase: plan"),
    "error structure/fields",
  ],
  [
    "7: the body disagrees",
    () => handedOver().section("001", "就绪状态", "blocked"),
    "error handoff/frontmatter",
  ],
  [
    "the body agrees, with a remark",
    () =>
      handedOver().section(
        "001",
        "当前阶段",
        "- **当前阶段：** `handoff-ready`（已评审）\n- **目标阶段**: execute",
      ),
  ],
  [
    "a YAML list, quotes and CRLF",
    () => {
      const task = handedOver()
        .edit("001", "accepted_by: backend-engineer", "accepted_by: [backend-engineer]")
        .edit("001", "target_phase: execute", 'target_phase: "execute"');
      return task.set("001", task.get("001").replaceAll("\n", "\r\n"));
    },
  ],
  [
    "a handoff in Chinese, with numbered headings",
    () =>
      handedOver().set(
        "001",
        handedOver()
          .get("001")
          .replace(
            /## Background.*/s,
            [
              "## 1. 背景\n\n财务需要导出订单。",
              "## 2. 输入依据\n\n- `prd.md`",
              "## 3. 结论\n\n计划已完成。",
              "## 4. 风险与缓解\n\n无",
              "## 5. 待确认项\n\n无",
              "## 6. 下一跳角色动作清单\n\n### 后端工程师\n\n实现导出。",
              "## 7. 阶段切换凭证\n\n设计评审已通过。\n\n**阻塞项**：无（均已解决）",
              "## 8. 下游质疑记录（接收方填写）\n\n1. **质疑内容：** 数据量大怎么办？\n   - **质疑目标：** 交付计划\n   - **结论：** ✅ 接受原方案 — 采用流式输出\n",
            ].join("\n\n"),
          ),
      ),
  ],
);
