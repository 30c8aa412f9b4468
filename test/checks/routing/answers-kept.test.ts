import { expect, test } from "vitest";
import validRun, { RUN } from "../../support/fixtures/recursive-mode";

const CALL = `${RUN}/evidence/router/code-reviewer-02`;

function withUnrecordedCall(answer: string, success = true) {
  const metadata = { success, bundle_path: `${RUN}/evidence/review-bundles/review.md` };
  return validRun()
    .stopAt("03.5", { draft: true })
    .build()
    .write({ [`${CALL}.json`]: JSON.stringify(metadata), [`${CALL}.output.md`]: answer });
}

test("a failing answer that no record tells of", () => {
  expect(withUnrecordedCall("- R1 is not met\n\nAudit: FAIL\n").problems()).toEqual([
    "error routing/answers-kept",
  ]);
});

test("a passing answer, and a call that broke off, need no record", () => {
  expect(withUnrecordedCall("- No call FAILED in the log\n\nAudit: PASS\n").problems()).toEqual([]);
  expect(withUnrecordedCall("Audit: FAIL\n", false).problems()).toEqual([]);
});
