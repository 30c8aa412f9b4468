import { cases } from "../../support/cases";

const POLICY = "/.recursive/config/recursive-router.json";

cases([
  ["broken JSON", (run) => run.set(POLICY, '{\n  "version": 1,\n'), "error routing/policy"],
  [
    "an unknown role, and an unknown command",
    (run) =>
      run.set(
        POLICY,
        JSON.stringify({
          version: 1,
          role_routes: {
            reviewer: { enabled: true, mode: "local-only" },
            tester: { enabled: false, mode: "external-cli", cli: "codx" },
          },
        }),
      ),
    "error routing/policy",
    "error routing/policy",
  ],
]);
