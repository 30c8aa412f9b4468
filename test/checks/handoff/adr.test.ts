import { builtCases } from "../../support/cases";
import { planned } from "../../support/fixtures/handoff";

builtCases(
  [
    "33: no decision record",
    () => planned().section("arch-design.md", "Decisions", null),
    "error handoff/adr",
  ],
  [
    "33: a record that does not exist",
    () => planned().edit("arch-design.md", "ADR-001", "ADR-007"),
    "warning handoff/adr",
  ],
  ["none is needed", () => planned().section("arch-design.md", "Decisions", "无需 ADR。")],
  [
    "a record that names the task",
    () =>
      planned()
        .section("arch-design.md", "Decisions", null)
        .edit("/docs/adr/ADR-001-stream-rows.md", "Memory", "For export-orders, memory"),
  ],
);
