import { expect, test } from "vitest";
import planned, { CODE, commitTask } from "../../support/fixtures/subagent-driven-development";

const withCode = (code: string) =>
  planned().plan("with that name.", `with that name.\n\n\`\`\`\n${code}\n\`\`\``);

test.each([
  "def greet(\n    name,\n):\n    return name",
  "export const greet = (name) => {\n  return name;\n};",
])("a body: %j", (code) => {
  expect(withCode(code).problems()).toEqual(["warning sdd/specification-only"]);
});

test("signatures, types and tests", () => {
  const code =
    "def greet(name: str) -> str:\n    ...\nclass Options:\n    loud: bool = False\ndef test_greet():\n    text = greet('A')";
  expect(withCode(code).problems()).toEqual([]);
});

test("lines that are copied into the commit", () => {
  const code = "text = name.strip()\ntext = text.title()\nreturn text";
  const repo = withCode(code).build();
  expect(repo.problems()).toEqual([]);
  commitTask(repo, 1, { ...CODE[1], "src/greet.py": `def greet(name):\n${code.replace(/^/gm, "    ")}\n` });
  expect(repo.problems()).toEqual(["warning sdd/specification-only"]);
});
