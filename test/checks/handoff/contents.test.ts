import { builtCases } from "../../support/cases";
import closedTask, { document, planned, SPEC } from "../../support/fixtures/handoff";

builtCases(
  [
    "28: no design review",
    () => planned().section("delivery-plan.md", "Design Review Board", null),
    "error handoff/contents",
  ],
  [
    "28: an empty design review",
    () => planned().section("delivery-plan.md", "Design Review Board", ""),
    "error handoff/contents",
  ],
  [
    "28: a design review that is only mentioned",
    () =>
      planned()
        .section("delivery-plan.md", "Design Review Board", null)
        .section("delivery-plan.md", "Notes", "The design review is done."),
    "warning handoff/contents",
  ],
  [
    "a design review in a file of its own",
    () =>
      planned()
        .section("delivery-plan.md", "Design Review Board", null)
        .set("design-review.md", document("design-review", "tech-lead", { Result: "Agreed." })),
  ],
  [
    "32: nothing is out of scope",
    () => planned().section("prd.md", "Out of Scope", null),
    "error handoff/contents",
  ],
  [
    "criteria as a column, and scope as a label",
    () =>
      planned()
        .section("prd.md", "Acceptance criteria", null)
        .section("prd.md", "Out of Scope", null)
        .section(
          "prd.md",
          "故事",
          "| 故事 | 验收标准 | 人 |\n| - | - | - |\n| 导出 | 一行一单 | 财务 |\n\n**非目标：**\n- 定时导出",
        ),
  ],
  [
    "32: UI work with no product type",
    () =>
      planned()
        .set("ui-design-spec.md", SPEC)
        .section("prd.md", "UI direction", "Plain.\n\n- Target platform: web"),
    "error handoff/contents",
  ],
  ["33: no risks", () => planned().section("arch-design.md", "Risks", null), "error handoff/contents"],
  [
    "34: a contract with no errors",
    () =>
      planned().set(
        "api-contract.md",
        document("api-contract", "architect", { Request: "None", Response: "CSV" }),
      ),
    "warning handoff/contents",
  ],
  [
    "35: a design spec that is not responsive",
    () =>
      planned()
        .set("ui-design-spec.md", SPEC.replace("Responsive", "Layout"))
        .section("prd.md", "UI direction", "Plain.\n\n- Target platform: web\n- Product type: back office"),
    "warning handoff/contents",
  ],
  [
    "37: review with neither a handoff nor self-tests",
    () =>
      closedTask().stopAt("launch-acceptance.md").delete("002").section("execute-log.md", "Self-tests", null),
    "warning handoff/contents",
    "error handoff/recorded",
  ],
  [
    "46: no rollback plan",
    () => closedTask().section("release-plan.md", "Rollback plan", null),
    "error handoff/contents",
  ],
  [
    "46: monitoring with empty labels",
    () => closedTask().section("release-plan.md", "Monitoring", "- 关键监控指标：\n- 观察窗口："),
    "error handoff/contents",
  ],
);
