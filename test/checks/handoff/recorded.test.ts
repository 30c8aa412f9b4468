import { builtCases } from "../../support/cases";
import closedTask, { challenge } from "../../support/fixtures/handoff";

builtCases(
  ["a conforming task", () => closedTask()],
  [
    "1: execution with no handoff",
    () => closedTask().stopAt("execute-log.md").delete("001"),
    "error handoff/recorded",
  ],
  [
    "1: a handoff that is only a section of the plan",
    () =>
      closedTask()
        .stopAt("execute-log.md")
        .delete("001")
        .section("delivery-plan.md", "交接记录", `**下游质疑记录：**\n${challenge()}`),
    "warning handoff/recorded",
  ],
  [
    "a handoff that cannot be read is one finding",
    () => closedTask().stopAt("execute-log.md").set("001", ""),
    "error file/readable",
  ],
);
