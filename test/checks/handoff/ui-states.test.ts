import { builtCases } from "../../support/cases";
import { frontend } from "../../support/fixtures/handoff";

builtCases(
  [
    "36: the item is not ticked",
    () => frontend().edit("ui-review-checklist.md", "[x]", "[ ]"),
    "error handoff/ui-states",
  ],
  ["36: no checklist", () => frontend().delete("ui-review-checklist.md"), "error handoff/ui-states"],
  [
    "one item for each state",
    () =>
      frontend().section(
        "ui-review-checklist.md",
        "Checks",
        "- [x] 加载态\n- [x] 空态\n- [x] 错误态\n- [x] 成功态",
      ),
  ],
);
