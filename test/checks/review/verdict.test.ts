import { cases } from "../../support/cases";

cases([
  [
    "no box ticked",
    (run) => run.section("03.5", "Verdict", "- [ ] APPROVED\n- [ ] CHANGES REQUIRED"),
    "error review/verdict",
  ],
  [
    "two boxes ticked",
    (run) => run.section("03.5", "Verdict", "- [x] APPROVED\n- [x] CHANGES REQUIRED"),
    "error review/verdict",
  ],
  [
    "an open issue under a Critical heading",
    (run) =>
      run.section(
        "03.5",
        "Issues Found",
        "### Critical\n\n1. `src/fetch.js` loses the body.\n\n### Minor\n\n- None",
      ),
    "error review/verdict",
  ],
  [
    "none under it",
    (run) =>
      run.section(
        "03.5",
        "Issues Found",
        "### Critical (must fix)\n\n1. **None.** Nothing blocks.\n\n### Minor\n\n- A name in `src/fetch.js`",
      ),
  ],
]);
