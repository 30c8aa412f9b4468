import { expect, test } from "vitest";
import planned, { commitTask } from "../../support/fixtures/subagent-driven-development";

function adding(path: string, text: string) {
  const repo = planned()
    .plan("src/greet.py", path)
    .plan("+ python-reviewer", "+ python-reviewer + typescript-reviewer")
    .build();
  return commitTask(repo, 1, { "tests/test_greet.py": "breakpoint()\n", [path]: `${text}\n` });
}

test.each([
  ["src/a.ts", "if (a) console.log(a);", "error"],
  ["src/a.ts", "debugger; // here", "error"],
  ["src/a.py", "    breakpoint()", "error"],
  ["src/a.go", "// [TEMP-INSTR]", "error"],
  ["src/a.ts", "console.warn(a);", "warning"],
  ["src/a.py", "print(a)", "warning"],
])("%s gains %s", (path, text, severity) => {
  expect(adding(path, text).problems()).toEqual([`${severity} sdd/no-debug-artifacts`]);
});

test.each([
  ["src/a.ts", '// console.log(a)\nconst debuggerName = "debugger;";\n/*\nconsole.log(a)\n*/ // TODO: more'],
  ["src/a.py", '"""\nprint(a)\n"""\nfingerprint(a)\nconsole.print(a)'],
  ["scripts/a.ts", "console.log(a);"],
])("%s gains %j", (path, text) => {
  expect(adding(path, text).problems()).toEqual([]);
});

test("the finding follows its line, and is a warning once the line is gone", () => {
  const repo = adding("src/a.py", "breakpoint()").write({ "src/a.py": "a = 1\nbreakpoint()\n" });
  expect(repo.lint().findings.map(({ file, line }) => [file, line])).toEqual([["src/a.py", 2]]);
  expect(repo.write({ "src/a.py": "a = 1\n" }).problems()).toEqual(["warning sdd/no-debug-artifacts"]);
});
