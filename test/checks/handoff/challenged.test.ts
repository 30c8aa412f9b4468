import { builtCases } from "../../support/cases";
import closedTask, { challenge, handedOver, inReview, planned, RECORD } from "../../support/fixtures/handoff";

builtCases(
  [
    "12: only a reminder and empty labels",
    () =>
      closedTask().section(
        "002",
        RECORD,
        "> 接收方尚未填写\n\n- 质疑内容：\n- 质疑目标：\n- 结论：\n- 处理说明：",
      ),
    "error handoff/challenged",
  ],
  ["12: no record at all", () => inReview().section("002", RECORD, null), "error handoff/challenged"],
  [
    "12: a draft is pending",
    () => inReview().section("002", RECORD, "").edit("002", "status: approved", "status: draft"),
  ],
  [
    "13: the challenge stands in the receiver's output",
    () => closedTask().section("001", RECORD, "").section("execute-log.md", "下游质疑记录", challenge()),
    "error handoff/challenged",
  ],
  [
    "16: a draft that is marked ready",
    () => handedOver().section("001", RECORD, "none").edit("001", "status: approved", "status: draft"),
    "error handoff/challenged",
  ],
  [
    "16: a draft that was acted on",
    () => closedTask().section("002", RECORD, "").edit("002", "status: approved", "status: draft"),
    "error handoff/challenged",
  ],
  [
    "18: intake challenges nothing",
    () => planned().section("prd.md", "Upstream Challenge Log", null),
    "error handoff/challenged",
  ],
  [
    "18: an embedded handoff with no challenge",
    () =>
      closedTask()
        .stopAt("execute-log.md")
        .delete("001")
        .section("delivery-plan.md", "交接记录", "交给后端。"),
    "warning handoff/recorded",
    "error handoff/challenged",
  ],
);
