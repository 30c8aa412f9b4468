import { cases } from "../../support/cases";
import { actionRecord } from "../../support/fixtures/recursive-mode";

const FAILING = { time: "2026-03-02T15:20:00Z", findings: "- `src/fetch.js` misses R1.\n\nAudit: FAIL" };
const repaired = (run) => run.edit("03.5", "Verification: none", "Verification: The retry now covers R1.");
const selfAudited = (run) =>
  run.edit(
    "03.5",
    "Mode: subagent",
    "Mode: self-audit\n- Delegation Override Reason: The reviewer failed twice in a row.",
  );

cases([
  [
    "a failing review, a repair and a passing retry",
    (run) => repaired(run.set("subagents/first.md", actionRecord(FAILING))),
  ],
  [
    "the same with no repair",
    (run) => run.set("subagents/first.md", actionRecord(FAILING)),
    "error delegation/failure-followed-up",
  ],
  [
    "a later failing review that the phase does not list",
    (run) =>
      repaired(run.set("subagents/last.md", actionRecord({ ...FAILING, time: "2026-03-02T15:50:00Z" }))),
    "error delegation/failure-followed-up",
  ],
  [
    "a rejected review and a fallback to self-audit",
    (run) =>
      selfAudited(run.set("record", actionRecord(FAILING))).edit(
        "03.5",
        "Decision: accepted",
        "Decision: rejected",
      ),
  ],
  [
    "a failed call cannot be accepted, even by a self-audit",
    (run) => selfAudited(run.set("record", actionRecord({ routing: "- Invocation Exit Code: 1" }))),
    "error delegation/failure-followed-up",
  ],
  [
    "a capture that contradicts its record",
    (run) =>
      run
        .set(
          "record",
          actionRecord({
            routing: "- Invocation Exit Code: 0\n- Output Capture Paths: `evidence/router/a.json`",
          }),
        )
        .set("evidence/router/a.json", '{"success": false}'),
    "error delegation/failure-followed-up",
  ],
  [
    "unfinished work",
    (run) => run.section("record", "Claimed Findings", "- I could not finish the review of `src/fetch.js`."),
    "error delegation/failure-followed-up",
  ],
  [
    "a failed call needs only a retry, and only its sections",
    (run) =>
      run.set(
        "subagents/first.md",
        actionRecord({
          time: FAILING.time,
          routing: "- Invocation Exit Code: 1",
          findings: "- none",
        }).replace("HASH_OF_03", "none"),
      ),
  ],
]);
