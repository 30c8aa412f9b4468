import { builtCases } from "../../support/cases";
import { planned } from "../../support/fixtures/handoff";

builtCases(
  [
    "29: a member is missing",
    () =>
      planned().edit(
        "delivery-plan.md",
        "change_kinds: architecture",
        "change_kinds: architecture, fullstack",
      ),
    "error handoff/group",
  ],
  [
    "29: an unknown kind",
    () => planned().edit("delivery-plan.md", "change_kinds: architecture", "change_kinds: database"),
    "error handoff/group",
  ],
  [
    "30: a member raises no challenge",
    () => planned().edit("delivery-plan.md", /\| architect .*\n/, ""),
    "error handoff/group",
  ],
  [
    "challenges under labels and after role names",
    () =>
      planned().section(
        "delivery-plan.md",
        "Requirement Challenge Session",
        "- 角色：architect\n  - 质疑内容：需要队列吗？\n- 角色：backend-engineer\n  - 质疑内容：什么编码？\n- **project-manager**: Does it fit one week?",
      ),
  ],
  [
    "31: UI work with no designer at intake",
    () =>
      planned()
        .section("prd.md", "UI direction", "Plain.\n\n- Target platform: web\n- Product type: back office")
        .edit("delivery-plan.md", "change_kinds: architecture", "change_kinds: ui")
        .section(
          "delivery-plan.md",
          "Dynamic Discussion Group",
          "product-manager, ui-ux-designer and frontend-engineer met.",
        ),
    "error handoff/group",
  ],
  [
    "30: members as plain bullets",
    () =>
      planned().section(
        "delivery-plan.md",
        "Dynamic Discussion Group",
        "- architect\n- backend-engineer\n- project-manager\n- `qa-engineer`",
      ),
    "error handoff/group",
  ],
);
