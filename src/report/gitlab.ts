import { createHash } from "node:crypto";
import type { LintResult } from "../model/finding";
import { inert } from "./escape";
import { messageWithHelp, uncheckedLines } from "./summary";

/** A Code Quality report. Fingerprints leave the line out, so that a finding stays itself when text moves. */
export function toGitlab(result: LintResult, prefix: string): object[] {
  const seen = new Map<string, number>();
  const entry = (
    check: string,
    description: string,
    severity: string,
    path: string,
    line: number,
  ): object => {
    const subject = `${check}\0${path}\0${description}`;
    seen.set(subject, (seen.get(subject) ?? 0) + 1);
    const fingerprint = createHash("sha256")
      .update(`${subject}\0${seen.get(subject)}`)
      .digest("hex")
      .slice(0, 32);
    return {
      description: inert(description),
      check_name: check,
      fingerprint,
      severity,
      location: { path: prefix + path, lines: { begin: line } },
    };
  };
  return [
    ...uncheckedLines(result).map((text) => entry("unchecked", text, "blocker", ".recursive", 1)),
    ...result.findings
      .filter(({ severity }) => severity !== "todo")
      .map((one) =>
        entry(
          one.rule,
          messageWithHelp(one),
          one.severity === "error" ? "major" : "minor",
          one.file,
          one.line,
        ),
      ),
  ];
}
