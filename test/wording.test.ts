import { expect, test } from "vitest";
import { Document } from "../src/markdown/document";
import { isGrounded, openCriticalFindings, opensWithNone } from "../src/model/recursive/prose";
import { verdictOf } from "../src/model/recursive/verdict";
import { builtInProtocol } from "../src/protocol/load";
import type { Protocol } from "../src/protocol/protocol";

const protocol = builtInProtocol("recursive-mode") as Protocol;
const read = (text: string) => new Document("a.md", text).body;

function holdsFor(title: string, reading: (text: string) => boolean, yes: string[], no: string[]) {
  test(title, () => {
    expect({ missed: yes.filter((text) => !reading(text)), taken: no.filter(reading) }).toEqual({
      missed: [],
      taken: [],
    });
  });
}

holdsFor(
  "saying that there are no gaps",
  (text) => opensWithNone(protocol, text, "noGaps"),
  [
    "None.",
    "**none**; see above",
    "none beyond the known failure",
    "None were found.",
    "No gaps found",
    "No remaining material gaps.",
    "There are no open gaps",
    "✅ Nothing outstanding",
    "All three gaps were closed.",
    "无",
    "无。",
    "未发现缺口",
    "没有遗留差距",
  ],
  [
    "None of the criteria are met",
    "None are tested",
    "No tests cover R1",
    "Nothing works on Windows",
    "Nonexistent files are cited",
    "Two gaps; none is fixed",
    "无法验证",
    "没有测试覆盖 R1",
  ],
);

holdsFor(
  "a finding that is more than praise",
  (text) => read(text).entries.some((entry) => isGrounded(protocol, entry)),
  [
    "No issues found.",
    "I found no significant problems",
    "Good: `src/a.js` is covered",
    "R2 is met",
    "Nice, but the loop never ends",
    "The timer is started before the socket is open",
    "未发现问题",
    "缺少超时处理",
  ],
  [
    "LGTM",
    "Looks great, nice work!",
    "The code is clean, readable and follows best practices throughout.",
    "Excellent job, well done 👍",
    "Done",
    "代码写得很好，结构清晰。",
    "Audit: PASS",
  ],
);

holdsFor(
  "a passing verdict",
  (text) => verdictOf(protocol, read(text).entries)?.passes === true,
  [
    "APPROVED",
    "**Approved with notes** - minor",
    "Verdict: approved",
    "Audit: FAIL\nAudit: PASS",
    "The reviewer returned the verdict `APPROVED`.",
    "结论：通过",
    "✅ PASS. Ready.",
  ],
  [
    "Not approved",
    "CHANGES REQUIRED",
    "Audit: PASS / FAIL",
    "Pass the token to the client",
    "Audit recommendation: FAIL",
    "结论：不通过",
    "All tests pass",
    "APPROVED | CHANGES REQUIRED",
  ],
);

holdsFor(
  "an open critical finding",
  (text) => openCriticalFindings(protocol, read(text)).length > 0,
  [
    "- CRITICAL: data is lost",
    "- [Critical] must be fixed before the lock",
    "- **Blocker** - it hangs",
    "- Severity: critical, it hangs",
    "- 严重：数据丢失",
    "### Critical\n- It hangs\n  - Status: not yet fixed",
  ],
  [
    "- Critical: none",
    "- Critical issues: 0",
    "- Critical paths are covered",
    "- No critical issues",
    "- CRITICAL: it hung. Fixed in round 2.",
    "### Critical\n- It hung\n  - Status: resolved",
    "- Minor: a name",
  ],
);
