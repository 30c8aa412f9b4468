import { cases } from "../../support/cases";

const TITLE = "Prior Recursive Evidence Reviewed";

cases([
  [
    "a run that does not exist",
    (run) => run.section("01", TITLE, "- `/.recursive/run/gone/01-as-is.md`"),
    "error evidence/prior",
  ],
  ["a reason in Chinese", (run) => run.section("01", TITLE, "- 无，这是本仓库的第一次运行。")],
  [
    "a reason that names what is not there",
    (run) => run.section("01", TITLE, "- None: `.recursive/memory/domains/` has no documents yet."),
  ],
]);
