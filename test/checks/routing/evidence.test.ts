import { cases } from "../../support/cases";
import { actionRecord } from "../../support/fixtures/recursive-mode";

const routed = (capture) =>
  actionRecord({
    routing: `- Invocation Exit Code: 0\n- Prompt Bundle Path: \`evidence/review-bundles/review.md\`\n- Output Capture Paths: \`${capture}\``,
  });

cases([
  [
    "a capture that is missing",
    (run) => run.set("record", routed("evidence/router/out.txt")),
    "error routing/evidence",
  ],
  [
    "a capture in another folder",
    (run) => run.set("record", routed("evidence/logs/qa.log")),
    "error routing/evidence",
  ],
  [
    "a capture that is not JSON is opaque",
    (run) =>
      run.set("record", routed("evidence/router/out.txt")).set("evidence/router/out.txt", "success: false"),
  ],
]);
