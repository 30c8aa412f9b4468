import { expect, test } from "vitest";
import { findCitations, namesPath } from "../../src/markdown/citations";
import { Document } from "../../src/markdown/document";
import { applyEdits } from "../../src/markdown/edits";
import { choiceOf, isEmptyValue } from "../../src/markdown/values";

const at = { file: "a.md", line: 1, column: 1 };

test.each([
  "Scope note: a b",
  "- Scope note: `a b`",
  "* **Scope note:** a b  ",
  "1. __scope NOTE__： “a b”",
  "**Scope note: a b**",
  "\uFEFFScope note:\r\n  - a b\r\n",
  "---\nscope_note: 'a b'\n---",
  "| Field | Value |\n|---|---|\n| **Scope note** | `a b` |",
])("%j is a field", (text) => {
  expect(new Document("a.md", text).field("Scope note")?.value).toBe("a b");
});

test.each(["```\nStatus: a\n```", "> Status: a", "<!--\nStatus: a\n-->", "text\n\n    Status: a"])(
  "%j is not",
  (text) => {
    expect(new Document("a.md", text).field("Status")).toBeUndefined();
  },
);

test("the header is read as its authors mean it, where CommonMark would not", () => {
  const doc = new Document("a.md", "Inputs:\n- a\n- \nOutputs:\n- b\nScope note: c\n---\n## Next\n");
  expect([doc.field("Inputs")?.values, doc.field("Outputs")?.values, doc.headings.length]).toEqual([
    ["a"],
    ["b"],
    1,
  ]);
});

test("a row keeps the place of each value, and joins its wrapped lines", () => {
  const [first, second] = new Document(
    "a.md",
    "- R1 | Status: 好 | Files: `a|b`\n- **R2** | Status: x |\n  Note: y\n",
  ).body.rows;
  expect(first.field("files")).toMatchObject({ value: "a|b", valueAt: { line: 1, column: 27 } });
  expect([second.id, second.field("Note")?.value]).toEqual(["R2", "y"]);
});

test.each([
  ["see `/src/a.ts:12`, [b](src/b%20c.md#L3) and src\\d.py.", ["src/a.ts", "src/b c.md", "src/d.py"]],
  ["docs/my notes.md, 文档/说明.md", ["docs/my notes.md", "文档/说明.md"]],
  ["`src/`, `src/**/*.ts`, (app/(shop)/page.tsx)", ["src", "src/**/*.ts", "app/(shop)/page.tsx"]],
  ["`npm test src/a.js`, `a.map()`, and/or https://example.com/a.md, Node.js 1.2, `none`, `<path>`", []],
])("the certain paths in %j", (text, paths) => {
  expect(findCitations(text, at).flatMap(({ certain, path }) => (certain ? path : []))).toEqual(paths);
});

test("a path is named only as a whole", () => {
  const texts = ["`/a.py`", "./a.py.", "a.py:3", "test_a.py", "src/a.py", "a.pyc", "a.py.bak"];
  expect(texts.map((text) => namesPath(text, "a.py"))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("choices and empty values", () => {
  const values = [
    "pass.",
    "`PASS` after repair",
    "PASS (2nd)",
    "PASS / FAIL",
    "`PASS` or `FAIL`",
    "PASS|FAIL",
    "PASSABLE",
    "not PASS",
  ];
  expect(values.map((value) => choiceOf(value, ["PASS", "FAIL"]) ?? "")).toEqual([
    "PASS",
    "PASS",
    "PASS",
    "",
    "",
    "",
    "",
    "",
  ]);
  expect(
    ["`None`.", "N/A", "TBD", "无", "...", "<path>", "Array<string>", "nonempty"].filter(
      (value) => !isEmptyValue(value),
    ),
  ).toEqual(["Array<string>", "nonempty"]);
});

test("edits keep the line ends and the byte order mark", () => {
  const edits = [
    { line: 1, remove: 1, insert: ["A"] },
    { line: 2, remove: 1, insert: [] },
    { line: 9, remove: 0, insert: ["d"] },
  ];
  expect(applyEdits("\uFEFFa\r\nb\r\nc", edits)).toBe("\uFEFFA\r\nc\r\nd\r\n");
});
