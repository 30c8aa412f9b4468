import { builtCases } from "../../support/cases";
import { handedOver } from "../../support/fixtures/handoff";

builtCases(
  [
    "26: an open blocker",
    () => handedOver().section("001", "Blockers", "- 无法连接数据库"),
    "error handoff/blockers",
  ],
  [
    "26: one of two is not resolved",
    () => handedOver().section("001", "Blockers", "- ~~No access~~\n- The quota is not yet resolved"),
    "error handoff/blockers",
  ],
  [
    "resolved blockers",
    () => handedOver().section("001", "Blockers", "| 阻塞项 | 状态 |\n| - | - |\n| 没有权限 | 已解决 |"),
  ],
  ["none, with a reason", () => handedOver().section("001", "Blockers", "**无阻塞项。** 权限已经开通。")],
  [
    "a blocked handoff lists them",
    () =>
      handedOver()
        .section("001", "Blockers", "- No access")
        .edit("001", "readiness_status: handoff-ready", "readiness_status: blocked"),
  ],
);
