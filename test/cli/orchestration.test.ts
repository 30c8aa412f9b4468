import { expect, test } from "vitest";
import { PATHS } from "../support/fixtures/orchestration";
import {
  crossLayer,
  DESIGN,
  large,
  medium,
  type Script,
  small,
} from "../support/fixtures/orchestration-flows";
import { ID, Session } from "../support/fixtures/orchestration-session";

const REFUSED = "exit 1";

/** What goes wrong before a stage, and how the run recovers. */
const failedGate: Script = {
  // The scripts bring their own designs.
  scaled: (s) => s.repo.remove(`docs/design/${ID}-design.md`),
  confirmed: (s) => expect(() => s.call("task-executor")).toThrow(REFUSED),
  checked(s) {
    s.check("stub_detected");
    expect(() => s.record("commit")).toThrow(REFUSED);
    s.build();
  },
};

const blockingTestReview: Script = {
  built(s) {
    s.call("task-executor", { status: "completed", requiresTestReview: true });
    s.call("integration-test-reviewer", { status: "needs_revision", qualityIssues: [{ id: "T1" }] });
    expect(() => s.check()).toThrow(REFUSED);
    s.dispose("T1").build().call("integration-test-reviewer", { status: "approved" });
  },
};

const blockingDesignReview: Script = {
  designReviewed(s) {
    s.review("needs_revision", "I1");
    expect(() => s.approve("design")).toThrow(REFUSED);
    s.dispose("I1")
      .edit(DESIGN, "One line", "One row")
      .call("technical-designer", { path: DESIGN }, { mode: "update" });
  },
};

const blockingCodeReview: Script = {
  codeReviewed(s) {
    s.call("code-reviewer", { verdict: "needs-improvement", findings: [{ id: "C1" }] });
    expect(() => s.complete()).toThrow(REFUSED);
    s.dispose("C1")
      .build("", {}, { task: "P1-T1", inputs: { correction_findings: [{ id: "C1" }] } })
      .check()
      .commit();
  },
};

test.each([
  ["small", small, blockingTestReview],
  ["medium", medium, blockingCodeReview],
  ["large", large, blockingDesignReview],
  ["cross-layer", crossLayer, blockingCodeReview],
])(
  "%s work goes through a failed gate, a blocking review and a retry",
  (scale, script, blockingReview) => {
    const session = new Session(undefined, true);
    expect(session.repo.cli(["new", ID, "--protocol", "orchestration"]).status).toBe(0);
    const setbacks = { ...failedGate, ...blockingReview };
    for (const [stage, play] of Object.entries(script)) {
      setbacks[stage]?.(session);
      play(session);
    }
    const { repo } = session;
    expect(repo.has(PATHS.plan)).toBe(scale !== "small");
    const { status, stdout } = repo.commit().cli(["lint", "--strict", "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [],
      unchecked: [],
      runs: [{ id: ID, protocol: "orchestration", state: "closed" }],
    });
    expect(status).toBe(0);
  },
  120_000,
);
