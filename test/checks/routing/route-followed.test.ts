import { cases } from "../../support/cases";
import { actionRecord } from "../../support/fixtures/recursive-mode";

const routing = (role) =>
  JSON.stringify({
    version: 1,
    role_routes: { [role]: { enabled: true, mode: "external-cli", cli: "codex", model: "m" } },
  });
const POLICY = ".recursive/config/recursive-router.json";

cases([
  [
    "a self-audit of a routed role",
    (run) => run.set(`/${POLICY}`, routing("planner")),
    "error routing/route-followed",
  ],
  [
    "a route that became active after the lock",
    (run) =>
      run
        .build()
        .write({ [POLICY]: routing("code-reviewer") })
        .commit(),
  ],
  [
    "the record says why not",
    (run) =>
      run
        .set(`/${POLICY}`, routing("code-reviewer"))
        .set("record", actionRecord({ routing: "- Routing Fallback Reason: It is not installed." })),
  ],
]);
