import { builtCases } from "../../support/cases";
import { handedOver } from "../../support/fixtures/handoff";

builtCases(
  [
    "22: fewer challenges than questions",
    () =>
      handedOver().set(
        "/roles/backend-engineer/role.yaml",
        '{"upstream_challenge": {"mandatory_questions": [{"question": "Why?"}, {"question": "How?"}]}}',
      ),
    "warning handoff/questions",
  ],
  [
    "as many",
    () =>
      handedOver().set(
        "/roles/backend-engineer/role.yaml",
        "upstream_challenge: { mandatory_questions: [{ question: Why }] }",
      ),
  ],
  ["a role file of another form", () => handedOver().set("/roles/backend-engineer/role.yaml", "- [broken")],
);
