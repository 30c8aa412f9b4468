import { groupBy } from "../model/collections";
import type { Finding, LintResult } from "../model/finding";
import { inert } from "./escape";
import { messageWithHelp } from "./summary";

const xml = (text: string): string =>
  inert(text)
    .toWellFormed()
    .replace(/[\uFFFE\uFFFF]/g, "\uFFFD")
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** One suite for each run, and one case for each finding. A run with none has one passing case. */
export function formatJunit({ findings, runs, unchecked }: LintResult, strict: boolean): string {
  const byRun = groupBy(
    findings.filter(({ severity }) => severity !== "todo"),
    ({ run }) => run ?? null,
  );
  const suites = [
    ...new Set([...runs.map(({ id }) => id), ...byRun.keys(), ...unchecked.map(({ run }) => run)]),
  ].map((id) => {
    const name = xml(id ?? "repository");
    const fails = ({ severity }: Finding): boolean => severity === "error" || strict;
    const own = byRun.get(id) ?? [];
    const reasons = unchecked.filter(({ run }) => run === id);
    const cases = [
      ...own.map((finding) => {
        const { rule, file, line, message } = finding;
        const text = xml(`${file}:${line}: ${messageWithHelp(finding)}`);
        const body = fails(finding)
          ? `<failure type="${rule}" message="${xml(message)}">${text}</failure>`
          : `<system-out>${text}</system-out>`;
        return `<testcase classname="${name}" name="${xml(`${rule} ${file}:${line}`)}" file="${xml(file)}">${body}</testcase>`;
      }),
      ...reasons.map(
        ({ reason }) =>
          `<testcase classname="${name}" name="not checked"><error message="${xml(reason)}"/></testcase>`,
      ),
    ];
    if (cases.length === 0) cases.push(`<testcase classname="${name}" name="lint"/>`);
    const counts = `tests="${cases.length}" failures="${own.filter(fails).length}" errors="${reasons.length}"`;
    return `  <testsuite name="${name}" ${counts}>\n${cases.map((one) => `    ${one}\n`).join("")}  </testsuite>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="recursive-lint">\n${suites.join("")}</testsuites>\n`;
}
